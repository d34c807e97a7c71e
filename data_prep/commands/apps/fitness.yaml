# Model-written.
groups:
  Navigation:
  - {names: [Today, Summary], role: tab, purposes: [how am I doing so far, see my rings, check the day's totals, glance at this morning's numbers]}
  - {names: [Workouts, Exercise library], role: tab, icon: dumbbell, purposes: [find a routine to do, browse yoga classes, pick something for my abs, look for a guided session]}
  - {names: [Progress, Trends], role: tab, icon: chart-line, purposes: [am I getting fitter, chart the last months, see my improvement, compare with earlier weeks]}
  - {names: [Nutrition, Food diary], role: tab, icon: apple, purposes: [see what I have eaten, check my macros, review my diet, how much protein did I get]}
  - {names: [Sleep], role: tab, icon: bed, purposes: [how did I rest last night, see my REM, check my hours in bed, when did I wake]}
  - {names: [Achievements, Badges], role: link, icon: trophy, purposes: [see my medals, what have I earned, open the trophy case, check my milestones]}
  Recording:
  - {names: [Start workout, Record], role: button, icon: play, opposite: Finish workout, purposes: [begin my run, track this ride, get the clock going, I am setting off]}
  - {names: [Finish workout, End], role: button, icon: square, opposite: Start workout, purposes: [I am done exercising, wrap up and save the run, complete the session, that is it for today]}
  - {names: [Pause], role: button, icon: pause, opposite: Resume, purposes: [hold the clock, I need a breather, stop timing for a moment, wait while I tie my shoe]}
  - {names: [Resume], role: button, opposite: Pause, purposes: [carry on after my break, restart the clock, I am moving again, pick up where I stopped]}
  - {names: [Lap, Split], role: button, icon: flag, purposes: [mark one circuit, note this interval, I just went round the track, begin a new segment]}
  - {names: [Discard workout], role: button, icon: trash-2, purposes: [throw this run away, do not keep the session, I started it by accident, scrap the recording]}
  Strength session:
  - {names: [Add set], role: button, icon: plus, opposite: Remove set, purposes: [do one more round, put in another go at this lift, append a row of reps, I have another in me]}
  - {names: [Remove set], role: button, icon: minus, opposite: Add set, purposes: [do one round fewer, drop the last go at this lift, delete a row of reps, I skipped that round]}
  - {names: [Reps, Repetitions], role: input, purposes: [enter how many times I lifted, type twelve curls, record the count, say how many push-ups]}
  - {names: [Load, Weight lifted], role: input, purposes: [enter what was on the bar, type how heavy the dumbbell was, record sixty kilos benched, note the resistance]}
  - {names: [Rest timer], role: button, icon: timer, purposes: [count down between rounds, time my break, buzz me after ninety seconds, tell me when to lift again]}
  - {names: [Replace exercise, Swap], role: item, purposes: [do a different move instead, the machine is taken, give me an alternative, substitute this lift]}
  - {names: [How to, Watch demo], role: link, purposes: [show me proper form, see the technique, I do not know this move, teach me the lift]}
  Log activity:
  - {names: [Activity type, Sport], role: dropdown, purposes: [say it was a swim, choose cycling, pick what I did, change it from walk to hike]}
  - {names: [Duration], role: input, purposes: [enter how long it took, type forty minutes, record the elapsed time, say how much time I trained]}
  - {names: [Distance], role: input, purposes: [enter how far I went, type five kilometers, record the mileage, say the length of the route]}
  - {names: [Calories burned], role: input, purposes: [enter the energy I used, type the kcal from the treadmill, record my expenditure, say how much I worked off]}
  - {names: [Perceived effort, Intensity], role: slider, purposes: [say how hard it felt, rate the exertion, mark it as easy, set my RPE]}
  - {names: [Gear, Shoes], role: dropdown, purposes: [say which trainers I wore, pick the bike I rode, track wear on my sneakers, choose the equipment]}
  Quick add:
  - {names: [Log food, Add meal], role: button, icon: utensils, purposes: [record my lunch, enter what I ate, note a snack, count this sandwich]}
  - {names: [Scan barcode], role: button, icon: scan-barcode, purposes: [point the camera at the package, read the label on the box, look it up from the wrapper, identify this product]}
  - {names: [Log water, Hydration], role: button, icon: glass-water, purposes: [I drank a glass, record my fluids, count another bottle, track my drinking]}
  - {names: [Log weight, Weigh in], role: button, icon: scale, purposes: [enter what the scale said, record my body mass, note that I lost two pounds, update how heavy I am]}
  - {names: [Measure heart rate], role: button, icon: heart-pulse, purposes: [take my pulse, check my BPM, how fast is it beating, get a cardio reading]}
  Community:
  - {names: [Join challenge], role: button, opposite: Leave challenge, purposes: [enter the competition, take part in the monthly contest, count me in, sign up to compete]}
  - {names: [Leave challenge], role: button, opposite: Join challenge, purposes: [drop out of the competition, quit the monthly contest, count me out, withdraw my entry]}
  - {names: [Leaderboard, Rankings], role: link, purposes: [who is in first place, see where I stand, compare with friends, view the standings]}
  - {names: [Give kudos, Cheer], role: button, icon: thumbs-up, purposes: [congratulate her on the run, applaud my friend, send a high five, like his ride]}
  - {names: [Share activity], role: button, icon: share-2, purposes: [post my run, show off my route, send my result to friends, brag about it online]}
  Settings:
  - {names: [Daily step goal], role: input, purposes: [aim for ten thousand, set how much I should walk, change my pedometer target, raise my walking quota]}
  - {names: [Metric], role: radio, opposite: Imperial, purposes: [use kilometers, show kilograms, switch to SI units, measure in centimeters]}
  - {names: [Imperial], role: radio, opposite: Metric, purposes: [use miles, show pounds, switch to US units, measure in feet and inches]}
  - {names: [Pair device, Connect tracker], role: button, icon: watch, opposite: Unpair device, purposes: [link my watch, set up a chest strap, hook up my new band, add a wearable]}
  - {names: [Unpair device], role: button, opposite: Pair device, purposes: [unlink my watch, forget the chest strap, I sold my band, remove the wearable]}
  - {names: [Audio cues, Voice coach], role: switch, purposes: [announce my pace each mile, stop talking while I run, speak my stats, hear updates in my earbuds]}
  - {names: [Move reminders], role: switch, purposes: [nudge me when I sit too long, tell me to stand up, stop the hourly buzz, alert me to inactivity]}
  - {names: [Privacy zone, Hide start and end], role: link, purposes: [keep my house off the map, conceal where I live, mask the area near home, do not reveal my front door]}
things:
- noun: activity
  actions: [Edit, Share, Repeat, Delete]
  columns:
    Activity: [Morning run, Lunch swim, Hill repeats, Evening ride, Leg day, Sunrise yoga, Ridge hike, Rowing intervals]
    Date: [Today, Yesterday, Saturday, 9 June]
    Duration: [22 min, 45 min, 1 h 05 min, 3 h 20 min]
    Calories: ["140", "365", "590", "1210"]
- noun: exercise
  actions: [Add to workout, Watch demo, Replace, Remove]
  columns:
    Exercise: [Squat, Bench press, Deadlift, Plank, Lunge, Pull-up, Shoulder press, Calf raise]
    Muscle: [Legs, Chest, Back, Core, Shoulders]
    Equipment: [Barbell, Dumbbells, Bodyweight, Machine]
    Sets: [3 x 10, 5 x 5, 4 x 8, 2 x 15]
