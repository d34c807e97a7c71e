# Model-written.
groups:
  Course menu:
  - {names: [Syllabus, Course outline], role: link, purposes: [see what the class will cover, read the plan for the term, which topics come in which week, check the curriculum]}
  - {names: [Assignments, Homework], role: link, icon: clipboard-list, purposes: [see what I have to hand in, find the essay that is due, list my coursework, what did the teacher set]}
  - {names: [Grades, Marks], role: link, purposes: [see how I scored, check my results, am I passing, what did I get on the test]}
  - {names: [Discussions, Forum], role: link, icon: messages-square, purposes: [talk with classmates, ask other students a question, read the class threads, join the debate on this week's reading]}
  - {names: [Announcements, News], role: link, icon: megaphone, purposes: [read notices from the teacher, has the lecture been cancelled, see the latest class updates, check what the instructor told everyone]}
  - {names: [Materials, Resources], role: link, icon: folder, purposes: [get the lecture slides, find the handouts, download the readings, open the study files]}
  - {names: [Certificate, Credential], role: link, icon: award, purposes: [get proof that I finished, download my diploma, show an employer I passed, print my award]}
  Course page:
  - {names: [Enroll, Join course], role: button, opposite: Unenroll, purposes: [sign up for this class, I want to study this, register as a student, take this subject]}
  - {names: [Unenroll, Drop course], role: button, opposite: Enroll, purposes: [quit this class, I no longer want to study this, withdraw as a student, take me off the roster]}
  - {names: [Next lesson, Continue], role: button, icon: chevron-right, opposite: Previous lesson, purposes: [move on to the following unit, go forward a topic, show what comes after this lecture, proceed with the material]}
  - {names: [Previous lesson, Back], role: button, icon: chevron-left, opposite: Next lesson, purposes: [return to the unit before, revisit the last topic, show the lecture preceding this, step to the earlier material]}
  - {names: [Mark as complete, Mark done], role: button, icon: check, purposes: [tick off this unit, I have finished studying this, count it towards my progress, record that I watched it]}
  - {names: [Transcript, Lecture text], role: tab, purposes: [read what the teacher says, follow the video in writing, see the spoken words, skim the talk instead of watching]}
  - {names: [My notes, Notebook], role: tab, icon: notebook-pen, purposes: [jot down a thought while studying, see what I wrote earlier, keep my own summary, write something to remember]}
  Quiz:
  - {names: [Start attempt, Begin quiz], role: button, opposite: Finish attempt, purposes: [take the test now, I am ready for the questions, sit the exam, open the paper and run the clock]}
  - {names: [Finish attempt, Submit answers], role: button, opposite: Start attempt, purposes: [hand in my test, I am done with the exam, send the whole paper for marking, end it and get my score]}
  - {names: [Hint, Show a clue], role: button, icon: lightbulb, purposes: [I am stuck, nudge me in the right direction, help a little without spoiling it, give me a tip]}
  - {names: [Show solution, Reveal answer], role: button, purposes: [I give up so tell me, see how it is worked out, what was the right response, display the full working]}
  - {names: [Flag question, Mark for review], role: button, icon: flag, purposes: [remind me to return to this one, I am unsure about my choice, bookmark this item, note it to double check]}
  - {names: [Skip, Pass], role: button, icon: skip-forward, purposes: [leave this one blank, move on without answering, jump over this problem, give me a different question]}
  - {names: [Clear choice, Reset answer], role: link, purposes: [untick the option I picked, erase my response, I selected that by accident, wipe what I entered]}
  Submission:
  - {names: [Turn in, Hand in], role: button, opposite: Unsubmit, purposes: [give my essay to the teacher, deliver my homework, send the project for grading, my assignment is ready to go]}
  - {names: [Unsubmit, Take back], role: button, opposite: Turn in, purposes: [retrieve my essay to fix it, I sent the wrong version, recall my homework, pull the work out before it is graded]}
  - {names: [Add file, Upload work], role: button, icon: paperclip, purposes: [attach my document, pick the PDF from my laptop, include a photo of my worksheet, put my slides with it]}
  - {names: [Request extension, Ask for more time], role: button, purposes: [I cannot make the deadline, get a few extra days, beg to deliver late, see if the due date can move for me]}
  - {names: [Rubric, Marking criteria], role: link, purposes: [see how this will be judged, what earns full points, read the scoring guide, find out what the teacher looks for]}
  Grading:
  - {names: [Score, Points], role: input, purposes: [give this student eighteen out of twenty, enter the mark, type the result they earned, put a number on the essay]}
  - {names: [Feedback, Comments to student], role: input, purposes: [tell them how to improve, write remarks on the essay, explain the mark, praise the good parts]}
  - {names: [Release grades, Post grades], role: button, icon: eye, opposite: Hide grades, purposes: [let students see their results, publish the marks, share the outcomes with the class, make scores visible]}
  - {names: [Hide grades, Withhold grades], role: button, icon: eye-off, opposite: Release grades, purposes: [keep results from students for now, conceal the marks, do not show scores until I finish, make the outcomes invisible]}
  - {names: [Check plagiarism, Similarity report], role: button, purposes: [see if this was copied, test the essay for originality, compare it with other sources, did they cheat]}
  - {names: [Excuse, Exempt], role: button, purposes: [let this student off the task, do not count it against them, waive the work because she was ill, leave it out of his average]}
  Flashcards:
  - {names: [Flip card, Turn over], role: button, icon: rotate-cw, purposes: [see the other side, show the definition on the reverse, check what is behind this term, look at the back]}
  - {names: [Know it, Got it], role: button, icon: check, opposite: Still learning, purposes: [I remembered this one, that was easy, count this term as mastered, show it less often]}
  - {names: [Still learning, Again], role: button, icon: x, opposite: Know it, purposes: [I forgot this one, that was hard, I need more practice on this term, show it more often]}
  - {names: [Shuffle, Random order], role: button, icon: shuffle, purposes: [mix up the deck, stop showing them in sequence, jumble the terms, surprise me with the order]}
  - {names: [Pronounce, Play audio], role: button, icon: volume-2, purposes: [hear how it is said, speak the word, let me listen to the term, say it out loud]}
  Assessment settings:
  - {names: [Time limit, Duration], role: input, purposes: [give them forty minutes, enter how long the exam lasts, put a countdown on the test, shorten the sitting]}
  - {names: [Attempts allowed, Number of tries], role: dropdown, purposes: [let them retake it twice, give only one shot, choose how many goes they get, permit unlimited resits]}
  - {names: [Passing grade, Pass mark], role: input, purposes: [enter the minimum needed to succeed, fail anyone under sixty percent, set the cutoff, lower the bar]}
  - {names: [Due date, Deadline], role: input, purposes: [enter when the class must deliver, set the last day for work, have it in by Friday, move the hand-in day for everyone]}
  - {names: [Accept late work, Allow late submissions], role: switch, purposes: [keep it open after the deadline, take overdue homework, refuse anything tardy, let stragglers still deliver]}
  - {names: [Anonymous marking, Blind grading], role: switch, purposes: [hide student names while I assess, avoid bias when scoring, do not tell me whose paper it is, mask identities from examiners]}
things:
- noun: course
  actions: [Open, Enroll, Share]
  columns:
    Course: [Intro to Statistics, Spanish for Travel, Organic Chemistry, Drawing from Life, World History, Music Theory, Web Basics, Public Speaking]
    Instructor: [Dr. Amsel, Prof. Nyambura, Ms. Calloway, Mr. Ishikawa]
    Level: [Beginner, Intermediate, Advanced, All levels]
    Progress: [0%, 25%, 60%, 100%]
- noun: submission
  actions: [Grade, Download, Return, Excuse]
  columns:
    Student: [Ada Fontaine, Kwame Lister, Noemi Strand, Jin Carver, Omar Teague, Lotte Diaz, Ruben Asante, Isla Moravec]
    Assignment: [Lab report 2, Final essay, Problem set 5, Group poster]
    Status: [On time, Late, Missing, Graded]
    Score: [18/20, 11/20, 15/20, Not marked]
