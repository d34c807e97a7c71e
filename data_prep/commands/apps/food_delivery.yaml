# Model-written.
groups:
  Navigation:
  - {names: [Restaurants], role: tab, icon: utensils, purposes: [find somewhere to get dinner, browse places to eat, I want a cooked meal, see the takeaways near me]}
  - {names: [Grocery, Supermarket], role: tab, icon: shopping-basket, purposes: [get milk and eggs, shop for ingredients, stock the fridge, buy household essentials]}
  - {names: [Offers, Deals], role: tab, icon: tag, purposes: [find a cheap meal, see two for one, what is discounted tonight, browse promotions]}
  - {names: [Past orders, Order history], role: tab, icon: receipt, purposes: [what did I eat last week, see my earlier meals, find an old receipt, list what I have had before]}
  - {names: [Favorites], role: tab, icon: heart, purposes: [see the places I hearted, open my go-to spots, show my saved kitchens, list the ones I love]}
  - {names: [Cart, Basket], role: button, icon: shopping-cart, purposes: [see what I have picked, review my meal before paying, open my bag, check the running total]}
  Filters:
  - {names: [Delivery], role: radio, icon: bike, opposite: Pickup, purposes: [bring it to me, have a courier come, I do not want to go out, send it to my house]}
  - {names: [Pickup, Collection], role: radio, opposite: Delivery, purposes: [I will fetch it myself, get it at the counter, do takeout, swing by and grab it]}
  - {names: [Cuisine], role: dropdown, purposes: [I feel like Thai, show only Italian, choose the kind of food, find sushi places]}
  - {names: [Dietary, Dietary needs], role: dropdown, purposes: [show vegan options, I eat halal, only gluten free, no meat]}
  - {names: [Under 30 min, Fastest], role: checkbox, purposes: [I am starving so be quick, only speedy places, get food within half an hour, avoid long waits]}
  - {names: [Top rated], role: checkbox, icon: star, purposes: [only the best reviewed, show five star places, skip the mediocre ones, what do diners love]}
  - {names: [Open now], role: checkbox, purposes: [hide closed places, who is still serving, only kitchens currently cooking, what is available this late]}
  Dish:
  - {names: [Add to order, Add to basket], role: button, opposite: Remove item, purposes: [I will have this, put the burger in my bag, get me this dish, include it in my meal]}
  - {names: [Remove item], role: button, icon: trash-2, opposite: Add to order, purposes: [I do not want the fries after all, take this out of my bag, drop the dish, scratch that from my meal]}
  - {names: [Increase quantity], role: button, icon: plus, opposite: Decrease quantity, purposes: [one more of these, make it two, get another portion, up the count]}
  - {names: [Decrease quantity], role: button, icon: minus, opposite: Increase quantity, purposes: [one fewer of these, that is too many, cut a portion, lower the count]}
  - {names: [Size], role: dropdown, purposes: [make it a large, get the twelve inch, choose how big, go for the small one]}
  - {names: [Extras, Toppings], role: dropdown, purposes: [put more cheese on it, add bacon, include a dip, load it with mushrooms]}
  - {names: [Spice level], role: slider, icon: flame, purposes: [make it mild, I like it hot, choose how much chili, turn down the heat]}
  - {names: [Special instructions, Note for the kitchen], role: input, purposes: [ask for no onions, tell the chef something, request sauce on the side, say how I want it cooked]}
  - {names: [Allergens, Allergy info], role: link, purposes: [does it contain nuts, check for dairy, is it safe for my intolerance, see if there is shellfish]}
  Checkout:
  - {names: [Delivery address], role: input, purposes: [say where to bring it, type my street, send it to the office instead, enter where I live]}
  - {names: [Note for the courier, Drop-off instructions], role: input, purposes: [give the gate code, tell the driver which floor, explain how to find my flat, say not to ring the bell]}
  - {names: [Leave at door, Contactless], role: radio, opposite: Hand it to me, purposes: [just put it on the porch, I do not want to meet anyone, set it down outside, drop it and go]}
  - {names: [Hand it to me, Meet at door], role: radio, opposite: Leave at door, purposes: [I will take it in person, do not put it on the ground, wait until I answer, give it face to face]}
  - {names: [As soon as possible, ASAP], role: radio, opposite: Schedule for later, purposes: [I want it right now, start cooking immediately, send it straight away, no waiting for a slot]}
  - {names: [Schedule for later], role: radio, opposite: As soon as possible, purposes: [have it come at seven, pick a time slot, preorder tomorrow's lunch, not until this evening]}
  - {names: [Tip, Courier tip], role: input, purposes: [give the driver something extra, add a gratuity, thank the rider with three dollars, enter fifteen percent]}
  - {names: [Promo code, Voucher], role: input, purposes: [enter my coupon, get money off, type the discount word, redeem my free meal]}
  - {names: [Place order], role: button, opposite: Cancel order, purposes: [pay and get it cooking, confirm my meal, send it to the kitchen, finish buying dinner]}
  Your order:
  - {names: [Track order], role: button, icon: map-pin, purposes: [where is my food, see the driver on the map, how much longer, follow the rider]}
  - {names: [Contact courier, Call driver], role: button, icon: phone, purposes: [ring the rider, talk to whoever is bringing it, he is lost so let me reach him, message the delivery person]}
  - {names: [Cancel order], role: button, opposite: Place order, purposes: [call off my meal, I no longer want the food, stop them cooking it, I picked the wrong place]}
  - {names: [Report an issue, Missing or wrong items], role: link, purposes: [they forgot my drink, it arrived cold, get a refund, this is not what I asked for]}
  - {names: [Rate order], role: button, purposes: [give the meal stars, say how it tasted, leave a review, score the restaurant]}
  - {names: [Reorder, Order again], role: button, purposes: [get the same as last time, repeat that meal, my usual please, have this once more]}
  Preferences:
  - {names: [Include cutlery, Utensils], role: switch, purposes: [I need a fork, skip the plastic spoons, send napkins and chopsticks, I have my own silverware]}
  - {names: [Allow substitutions], role: switch, purposes: [swap in something similar if sold out, never replace my items, accept alternatives, let the shopper pick another brand]}
  - {names: [Payment method], role: dropdown, purposes: [use a different card, pay in cash, charge my work Visa, choose how I am billed]}
  - {names: [Order updates], role: switch, purposes: [text me when it is on its way, ping me at each stage, stop the status alerts, tell me when the rider is near]}
  - {names: [Show calories], role: switch, purposes: [display energy on menus, hide the kcal, see how fattening dishes are, list nutrition numbers]}
things:
- noun: restaurant
  actions: [View menu, Favorite, Share]
  columns:
    Restaurant: [Basil and Brick, Noodle Lantern, Taco Paloma, The Green Ladle, Saffron Yard, Little Kelp Sushi, Ember Burgers, Olive Courtyard]
    Cuisine: [Italian, Thai, Mexican, Indian, Japanese]
    Delivery time: [15 min, 25 min, 40 min, 55 min]
    Fee: [Free, $0.99, $2.49, $4.00]
- noun: dish
  actions: [Add, Customize, Remove]
  columns:
    Dish: [Margherita pizza, Pad thai, Chicken burrito, Lentil dal, Salmon roll, Falafel wrap, Miso soup, Lemon tart]
    Price: [$4.50, $9.90, $12.00, $16.75]
    Calories: ["180", "420", "690", "950"]
    Diet: [Vegan, Vegetarian, Gluten free, Contains nuts]
