# Model-written.
groups:
  Reports:
  - {names: [Realtime, Live], role: link, icon: activity, purposes: [who is on the site right now, watch visitors as they arrive, see activity this very minute, show current users]}
  - {names: [Acquisition, Traffic sources], role: link, purposes: [where do visitors come from, see which sites refer people, compare search with social, how did users find us]}
  - {names: [Audience, Demographics], role: link, icon: users, purposes: [what kind of people visit, see age and gender, learn who our users are, profile the readership]}
  - {names: [Funnels, Conversion paths], role: link, icon: filter, purposes: [see where people drop off, how many get through checkout, analyse the signup steps, find the leaky stage]}
  - {names: [Retention, Cohorts], role: link, purposes: [do users come back, see how many stay after a week, measure churn over time, check how sticky the product is]}
  - {names: [Top pages, Content], role: link, purposes: [see what gets read most, rank URLs by views, which articles are popular, find our most visited screens]}
  - {names: [Heatmaps, Click maps], role: link, icon: flame, purposes: [see where people tap, how far down do they scroll, show the hot spots on a page, which parts get attention]}
  - {names: [Experiments, A/B tests], role: link, icon: flask-conical, purposes: [which variant won, compare two versions on users, check if the change was significant, see the split trial results]}
  Query builder:
  - {names: [Metric, Measure], role: dropdown, purposes: [choose what is counted, plot revenue instead of visits, pick the number to chart, select the quantity]}
  - {names: [Group by, Breakdown], role: dropdown, purposes: [split the numbers per country, show one line for each device, slice by a dimension, separate the totals into categories]}
  - {names: [Aggregation, Summarize by], role: dropdown, purposes: [use the average instead of the sum, take the median, choose how values are combined, show the maximum]}
  - {names: [Date range, Period], role: dropdown, icon: calendar, purposes: [look at the last thirty days, show this quarter, choose the time span, go back to January's figures]}
  - {names: [Granularity, Interval], role: dropdown, purposes: [show one point per week, switch from daily to hourly, bucket by month, choose the time step]}
  - {names: [Compare to previous, Prior period], role: checkbox, purposes: [overlay last year's numbers, are we up on last month, show the change since before, put the earlier span alongside]}
  - {names: [Segment, User group], role: dropdown, purposes: [look only at paying customers, restrict to new visitors, choose a subset of people, focus on mobile shoppers]}
  Chart type:
  - {names: [Line chart, Line], role: radio, icon: chart-line, purposes: [draw it as a curve over time, connect the points, show the ups and downs as a path, plot a time series]}
  - {names: [Bar chart, Columns], role: radio, icon: chart-column, purposes: [compare categories as upright blocks, show a rectangle for each value, draw it like a histogram, rank them by height]}
  - {names: [Pie chart, Donut], role: radio, icon: chart-pie, purposes: [show shares of the whole, draw it as slices, display proportions in a circle, see each part as a wedge]}
  - {names: [Scatter plot, Bubble], role: radio, icon: chart-scatter, purposes: [see if two things correlate, draw a dot for each item, show x against y, view the cloud of points]}
  - {names: [Map, Geo chart], role: radio, icon: map, purposes: [shade countries by value, show it geographically, put the numbers on the globe, draw a choropleth]}
  - {names: [Single value, Scorecard], role: radio, icon: hash, purposes: [show just one big number, display the total as a KPI, make a headline figure, no graph only the result]}
  Data point:
  - {names: [Drill down, Go deeper], role: item, opposite: Drill up, purposes: [see the cities within this country, open the next level of detail, break this bar into its parts, descend the hierarchy]}
  - {names: [Drill up, Roll up], role: item, opposite: Drill down, purposes: [return from cities to countries, go to the broader level, see less detail, climb the hierarchy]}
  - {names: [Keep only, Include], role: item, opposite: Exclude, purposes: [show just this value, isolate the selected bar, hide everything else, focus on this one alone]}
  - {names: [Exclude, Filter out], role: item, opposite: Keep only, purposes: [drop this outlier, show everything but this, hide the selected bar, leave this value off the chart]}
  - {names: [View underlying data, Show records], role: item, icon: table, purposes: [see the rows behind this number, list the raw events, what makes up this total, inspect the source entries]}
  - {names: [Add annotation, Add note], role: item, purposes: [mark the launch day on the graph, explain this spike to others, leave a comment at this date, label what happened here]}
  Dashboard:
  - {names: [Add widget, New tile], role: button, icon: plus, opposite: Remove widget, purposes: [put another chart on the board, include one more graph, place a fresh panel, I want an extra visual here]}
  - {names: [Remove widget, Delete tile], role: button, icon: trash-2, opposite: Add widget, purposes: [take this chart off the board, get rid of the graph, discard this panel, we do not need this visual]}
  - {names: [Schedule report, Email digest], role: button, icon: mail, purposes: [send me this every Monday, mail the numbers to my boss regularly, get a weekly summary, deliver it automatically]}
  - {names: [Embed, Get embed code], role: button, icon: code, purposes: [put this chart on our website, give me an iframe, show it inside the intranet, get the HTML snippet]}
  - {names: [Export PDF, Download report], role: button, icon: download, purposes: [save a printable copy, get a file for the meeting, keep these charts offline, make a document of this]}
  - {names: [Present, TV mode], role: button, icon: maximize, purposes: [show it on the office screen, fill the display with the charts, hide the menus for the meeting, put it up on the wall]}
  Chart options:
  - {names: [Show legend, Key], role: checkbox, purposes: [explain what each colour means, list the series beside the graph, hide the colour guide, tell the lines apart]}
  - {names: [Data labels, Show values], role: checkbox, purposes: [print the number on each bar, write figures next to the points, see exact amounts without hovering, remove the digits cluttering the plot]}
  - {names: [Log scale, Logarithmic], role: radio, opposite: Linear scale, purposes: [space the axis by powers of ten, keep huge values from dwarfing small ones, compress the tall peaks, show orders of magnitude]}
  - {names: [Linear scale, Linear], role: radio, opposite: Log scale, purposes: [space the axis evenly, use ordinary equal steps, show true proportions on the axis, go back to the normal axis]}
  - {names: [Trend line, Regression], role: checkbox, purposes: [show the overall direction, add a best fit, is it rising in general, draw the slope through the points]}
  - {names: [Stacked, Stack series], role: checkbox, purposes: [pile the bars on top of each other, show parts adding to a total, layer the areas, put the categories in one column]}
  Tracking settings:
  - {names: [Tracking code, Install snippet], role: link, purposes: [start collecting from my site, get the script for my header, set up measurement, find the tag to paste]}
  - {names: [Goals, Key events], role: link, icon: target, purposes: [define what counts as success, treat a purchase as a conversion, set the actions we care about, measure signups as wins]}
  - {names: [Ignore internal traffic, Exclude my visits], role: switch, purposes: [do not count our own staff, leave the office out of the stats, stop recording myself, keep employees from inflating numbers]}
  - {names: [Filter bots, Block crawlers], role: switch, purposes: [count only humans, drop automated hits, remove spiders from the stats, discard fake visits by scripts]}
  - {names: [Anonymize IP, Mask addresses], role: switch, purposes: [protect visitor privacy, avoid storing who connected, truncate network identifiers, keep the data non-personal]}
things:
- noun: page
  actions: [View details, Compare, Open heatmap]
  columns:
    Page: [/home, /pricing, /blog/first-steps, /signup, /docs/setup, /careers, /checkout, /contact]
    Visitors: ["412", "3,870", "15,204", "88,031"]
    Bounce rate: [18%, 34%, 52%, 71%]
    Time on page: [12s, 48s, 2m 05s, 6m 30s]
- noun: report
  actions: [Open, Share, Schedule, Delete]
  columns:
    Report: [Weekly growth, Checkout funnel, Churn by plan, Campaign return, Regional sales, Search terms, Feature adoption, Trial conversion]
    Owner: [Vera Maddox, Hugo Sen, Talia Bjork, Nico Adair]
    Type: [Funnel, Trend, Cohort, Table]
    Refreshed: [Just now, 1 hour ago, Yesterday, Last week]
