# Model-written.
groups:
  Navigation:
  - {names: [Questions, Build], role: tab, purposes: [edit what we ask, work on the form's content, open the questionnaire editor, change the items people answer]}
  - {names: [Logic, Branching], role: tab, icon: git-branch, purposes: [skip ahead depending on an answer, ask follow-ups only when relevant, send people down different paths, set conditional jumps]}
  - {names: [Design, Theme], role: tab, icon: palette, purposes: [change the colours and fonts, put our logo on it, make the form look nicer, match our brand]}
  - {names: [Distribute, Share], role: tab, icon: send, purposes: [get it in front of people, see the ways to send it out, circulate the questionnaire, reach my audience]}
  - {names: [Results, Responses], role: tab, icon: chart-column, purposes: [see what people said, look at the answers so far, how did the vote go, analyse the feedback]}
  - {names: [Preview, Test survey], role: button, icon: eye, purposes: [try it as a participant would, see how it looks before sending, do a dry run, walk through the form myself]}
  Question type:
  - {names: [Single choice, Radio buttons], role: item, icon: circle-dot, opposite: Checkboxes, purposes: [let them pick exactly one, offer mutually exclusive options, ask an either-or, allow only one answer from a list]}
  - {names: [Checkboxes, Multi-select], role: item, icon: square-check, opposite: Single choice, purposes: [let them tick all that apply, allow several answers, accept more than one option, have people mark as many as they like]}
  - {names: [Short answer, Single line], role: item, opposite: Paragraph, purposes: [ask for a word or two, collect a brief typed reply, give a small box for their town, take a few characters of text]}
  - {names: [Paragraph, Long answer], role: item, opposite: Short answer, purposes: [let them write at length, give a big comment box, ask for an essay, collect detailed open feedback]}
  - {names: [Rating, Stars], role: item, icon: star, purposes: [have them score it out of five, ask how good it was, measure satisfaction on a scale, let people grade us]}
  - {names: [Ranking, Order of preference], role: item, icon: list-ordered, purposes: [have them sort from best to worst, let people drag options into sequence, ask what comes first and second, make them prioritise]}
  - {names: [Matrix, Grid], role: item, icon: table, purposes: [ask several statements on the same scale, use rows and columns, make an agree-disagree table, add a Likert block]}
  - {names: [File upload, Attachment], role: item, icon: upload, purposes: [let them send a photo, collect a CV, ask for a document, have people include a receipt]}
  Question:
  - {names: [Question text, Prompt], role: input, purposes: [type what I am asking, reword the query, write the sentence people respond to, fix the phrasing]}
  - {names: [Help text, Hint], role: input, purposes: [add guidance underneath, explain how to answer, give an example in small print, clarify what I mean]}
  - {names: [Required, Mandatory], role: switch, purposes: [do not let them skip it, force an answer, make this optional, insist this is filled in]}
  - {names: [Add option, Add choice], role: button, icon: plus, opposite: Remove option, purposes: [offer another possible answer, extend the list of picks, include one more alternative, put maybe on the list]}
  - {names: [Remove option, Delete choice], role: button, icon: x, opposite: Add option, purposes: [drop this possible answer, shorten the list of picks, get rid of an alternative, take maybe off the list]}
  - {names: [Allow other, Write-in answer], role: checkbox, purposes: [let them type their own if none fit, add a please specify box, accept something not listed, give an escape from my options]}
  - {names: [Shuffle options, Randomize], role: checkbox, icon: shuffle, purposes: [mix up the choices for each person, avoid order bias, jumble the answers, vary which comes first]}
  Structure:
  - {names: [Add question, New question], role: button, icon: circle-plus, opposite: Delete question, purposes: [ask one more thing, put another item in the form, I also want to know their age, extend the questionnaire]}
  - {names: [Delete question, Remove question], role: button, icon: trash-2, opposite: Add question, purposes: [stop asking this, cut this item from the form, we do not need to know that, scrap the whole prompt]}
  - {names: [Move up, Move earlier], role: button, icon: arrow-up, opposite: Move down, purposes: [ask this sooner, put it before the one above, shift it towards the start, bring this item higher]}
  - {names: [Move down, Move later], role: button, icon: arrow-down, opposite: Move up, purposes: [ask this afterwards, put it after the one below, shift it towards the end, push this item lower]}
  - {names: [Page break, New section], role: button, purposes: [split the form over two screens, start another part here, divide it into steps, put the rest on a separate sheet]}
  - {names: [Duplicate, Copy question], role: button, icon: copy, purposes: [make another just like this, reuse these options for the next item, clone it, repeat this one so I can tweak it]}
  Collect:
  - {names: [Open survey, Accept responses], role: button, opposite: Close survey, purposes: [let people start answering, launch the poll, make the form live, begin collecting]}
  - {names: [Close survey, Stop responses], role: button, opposite: Open survey, purposes: [we have enough answers, end the poll, shut the form, let nobody else take part]}
  - {names: [Copy link, Get URL], role: button, icon: link, purposes: [grab the web address, I want to paste it in a chat, put its location on my clipboard, give me something to text people]}
  - {names: [QR code, Scannable code], role: button, icon: qr-code, purposes: [get a square to print on posters, let people point a phone at it, make a barcode for the tables, show something to scan at the event]}
  - {names: [Email invitations, Invite by email], role: button, icon: mail, purposes: [send it to my contact list, mail everyone a personal request, ask customers through their inbox, write to the participants]}
  - {names: [Remind non-respondents, Send reminder], role: button, icon: bell, purposes: [nudge those who have not answered, chase the stragglers, follow up with the silent ones, ask again to lift turnout]}
  Analysis:
  - {names: [Summary, Overview], role: tab, opposite: Individual, purposes: [see the totals for everyone, show charts of all answers, get the aggregate picture, what did most people pick]}
  - {names: [Individual, By respondent], role: tab, opposite: Summary, purposes: [read one person's answers, go through submissions one at a time, see a single filled form, what did this participant say]}
  - {names: [Crosstab, Compare groups], role: button, purposes: [see how men and women differ, break one answer down by another, make a contingency table, contrast age bands]}
  - {names: [Word cloud, Common terms], role: button, icon: cloud, purposes: [see what comes up most in comments, visualise the free text, show frequent phrases larger, spot themes in written feedback]}
  - {names: [Export to spreadsheet, Download CSV], role: button, icon: download, purposes: [get the raw data in a file, take answers into my stats tool, save every row, crunch the numbers offline]}
  - {names: [Delete all responses, Clear results], role: button, purposes: [wipe the test answers, reset the count to zero, erase everything collected, start the data from scratch]}
  Survey settings:
  - {names: [Anonymous, Hide identities], role: switch, purposes: [do not record who answered, keep participants nameless, let staff speak without being traced, make it confidential]}
  - {names: [One response per person, Prevent duplicates], role: switch, purposes: [stop people voting twice, block ballot stuffing, give everyone a single go, refuse repeat entries]}
  - {names: [Allow editing, Edit after submit], role: switch, purposes: [let people change their answers later, permit corrections once sent, make submissions final, allow second thoughts]}
  - {names: [Progress bar, Show progress], role: switch, purposes: [tell people how much is left, display percent complete, indicate how far along they are, hide the step counter]}
  - {names: [Response limit, Quota], role: input, purposes: [stop after two hundred entries, enter the most participants allowed, cap the signups, set how many answers we take]}
  - {names: [Thank you message, Confirmation text], role: input, purposes: [write what they see at the end, type the closing words, show appreciation after they finish, change the final screen]}
things:
- noun: survey
  actions: [Edit, View results, Duplicate, Close]
  columns:
    Title: [Canteen feedback, Staff pulse, Workshop signup, Delivery experience, Logo vote, Commuting habits, Exit interview, Parent evening]
    Status: [Draft, Open, Closed, Scheduled]
    Responses: ["0", "37", "412", "2,058"]
    Completion: [41%, 66%, 83%, 97%]
- noun: response
  actions: [View, Print, Delete]
  columns:
    Respondent: [lena@example.com, j.okoye@example.com, matteo@example.com, rhea.k@example.com, sven@example.com, tamsin@example.com, u.farah@example.com, yuki@example.com]
    Channel: [Email, Web link, QR code, Embedded]
    Time taken: [45s, 2m 10s, 5m 32s, 14m]
    State: [Complete, Partial, Screened out, Flagged]
