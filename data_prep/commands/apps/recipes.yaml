# Model-written.
groups:
  Find:
  - {names: [Search], role: input, icon: search, purposes: [look up lasagne, find a dish by name, type what I want to cook, see if there is a banana bread]}
  - {names: [Cuisine], role: dropdown, purposes: [show only Thai food, browse Italian dishes, choose a country's cooking, filter by region]}
  - {names: [Course, Meal type], role: dropdown, purposes: [show only desserts, find breakfast ideas, browse starters, choose lunch or dinner]}
  - {names: [Diet], role: dropdown, purposes: [show vegetarian dishes, find vegan meals, keep it low carb, match the way I eat]}
  - {names: [Max time, Ready in], role: slider, icon: clock, purposes: [find something under thirty minutes, show only quick meals, limit how long cooking takes, hide the slow dishes]}
  - {names: [Difficulty], role: dropdown, purposes: [show easy dishes, find something for a beginner, choose a skill level, look for a challenging bake]}
  - {names: [With, Include ingredients], role: input, opposite: Without, purposes: [find dishes that use leeks, cook something containing chicken, use up my spinach, require mushrooms in the results]}
  - {names: [Without, Exclude ingredients], role: input, opposite: With, purposes: [leave out anything containing nuts, avoid dishes that use egg, skip meals containing coriander, keep mushrooms out of the results]}
  - {names: [Surprise me, Random], role: button, icon: shuffle, purposes: [pick any dish for me, suggest something unexpected, decide what I should cook, show a lucky dip meal]}
  Recipe:
  - {names: [Ingredients], role: tab, purposes: [see what I need, check how much flour it takes, list what goes in, view the quantities]}
  - {names: [Method, Directions], role: tab, purposes: [see how to make it, read the instructions, view all the steps, check what to do with the dough]}
  - {names: [Nutrition], role: tab, purposes: [see the calories, check the protein per portion, find how much salt it has, view fat and sugar]}
  - {names: [Reviews], role: tab, purposes: [read what other cooks thought, see tips from people who tried it, check the comments, find out if it turns out well]}
  - {names: [Jump to recipe], role: link, purposes: [skip the long story, scroll straight to the card, get past the introduction, go down to the useful part]}
  - {names: [More servings], role: button, icon: plus, opposite: Fewer servings, purposes: [scale it up for six, feed extra people, make a bigger batch, increase the portions]}
  - {names: [Fewer servings], role: button, icon: minus, opposite: More servings, purposes: [scale it down for two, cook for just myself, make a smaller batch, reduce the portions]}
  - {names: [Metric], role: radio, opposite: Imperial, purposes: [show grams and millilitres, measure in kilos, use European units, give amounts in litres]}
  - {names: [Imperial, US cups], role: radio, opposite: Metric, purposes: [show ounces and pounds, measure by the cup, use American units, give amounts in pints]}
  - {names: [Substitutions], role: button, purposes: [see what to use instead of butter, replace something I do not have, find an egg alternative, swap an ingredient]}
  - {names: [Save, Favourite], role: button, icon: heart, opposite: Unsave, purposes: [keep this dish for later, put it in my cookbook, bookmark this meal, remember this one]}
  - {names: [Unsave], role: button, opposite: Save, purposes: [take this out of my cookbook, remove the bookmark, drop it from my favourites, stop keeping this dish]}
  - {names: [Rate], role: button, icon: star, purposes: [give it five stars, score this dish, say how good it was, leave my verdict]}
  - {names: [Print], role: button, icon: printer, purposes: [get it on paper, make a copy for the kitchen wall, send the card to my printer, have a hard copy]}
  - {names: [Share], role: button, icon: share-2, purposes: [send this dish to my mum, copy a link for a friend, post it in the family chat, pass the recipe on]}
  Cooking:
  - {names: [Start cooking, Cook mode], role: button, icon: chef-hat, opposite: Finish cooking, purposes: [guide me step by step, begin making this now, open the big kitchen view, walk me through the dish]}
  - {names: [Finish cooking, Done], role: button, opposite: Start cooking, purposes: [leave the guided view, say the meal is ready, close the walkthrough, end this kitchen session]}
  - {names: [Next step], role: button, opposite: Previous step, purposes: [show what to do after this, move on in the instructions, continue now the onions are soft, go forward one stage]}
  - {names: [Previous step], role: button, opposite: Next step, purposes: [show what came before, go back one instruction, reread the last stage, check what I just missed]}
  - {names: [Timer], role: button, icon: timer, purposes: [count down twenty minutes, ring when the pasta is done, set an alarm for the oven, tell me when to take it out]}
  - {names: [Keep screen on], role: switch, purposes: [stop my phone sleeping, prevent the display dimming, stay lit while my hands are messy, avoid the lock while I cook]}
  Plan and shop:
  - {names: [Add to plan], role: button, icon: calendar-plus, opposite: Remove from plan, purposes: [have this on Tuesday, put it on the week's menu, schedule it for dinner, slot this into my meals]}
  - {names: [Remove from plan], role: button, opposite: Add to plan, purposes: [take this off Tuesday, drop it from the week's menu, unschedule this dinner, free up that meal slot]}
  - {names: [Add to shopping list], role: button, icon: shopping-cart, purposes: [remind me to buy these ingredients, put what I need with my groceries, note these for the supermarket, save the items to purchase]}
  - {names: [Clear checked], role: button, purposes: [remove what I already bought, delete the ticked groceries, tidy away crossed-off items, leave only what is still needed]}
  - {names: [Group by aisle], role: switch, purposes: [sort groceries by shop section, put dairy items together, order the list like the store, arrange by department]}
  - {names: [Pantry], role: link, purposes: [see what I have at home, update my cupboard stock, list what is in the fridge, track my staples]}
  My recipes:
  - {names: [New recipe, Add], role: button, purposes: [write down my own dish, enter my grandmother's stew, create an entry from scratch, type up something I invented]}
  - {names: [Import], role: button, opposite: Export, purposes: [grab a dish from a website, paste a link to a food blog, bring in my old collection, load recipes from a file]}
  - {names: [Export], role: button, icon: download, opposite: Import, purposes: [download my whole cookbook, save my dishes to a file, take my collection to another app, get a backup of my recipes]}
  - {names: [Edit], role: button, icon: pencil, purposes: [change the amount of sugar, correct a step, modify this dish, update the oven temperature]}
  - {names: [Delete], role: button, icon: trash-2, purposes: [remove this recipe for good, erase the dish I wrote, get rid of this entry, throw away the duplicate]}
things:
- noun: recipe
  actions: [Save, Add to plan, Print, Share]
  columns:
    Recipe: [Lentil soup, Lemon drizzle cake, Chicken katsu, Mushroom risotto, Fish tacos, Shakshuka, Apple crumble]
    Time: [15 min, 35 min, 1 h, 2 h]
    Course: [Breakfast, Main, Dessert]
- noun: grocery item
  actions: [Check off, Edit, Remove]
  columns:
    Item: [Red onions, Plain flour, Greek yoghurt, Basil, Chickpeas, Olive oil, Limes]
    Amount: [200 g, 1 bunch, 2 tins, 500 ml]
    Aisle: [Produce, Dairy, Baking, Tinned goods]
