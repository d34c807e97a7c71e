# Model-written.
groups:
  Translate:
  - {names: [From, Source language], role: dropdown, opposite: To, purposes: [say what the original is written in, set the input to German, choose the language I am typing, pick the starting language]}
  - {names: [To, Target language], role: dropdown, opposite: From, purposes: [get the result in French, set the output language, choose what to turn it into, pick the language I need]}
  - {names: [Swap, Swap languages], role: button, icon: arrow-left-right, purposes: [reverse the direction, go the other way round, switch input and output, flip the language pair]}
  - {names: [Detect language], role: button, purposes: [work out what this is written in, identify the tongue for me, guess the source automatically, recognise an unknown script]}
  - {names: [Source text, Enter text], role: input, purposes: [type the sentence to convert, paste the foreign paragraph, write what I want to say, put in the original words]}
  - {names: [Translate, Go], role: button, icon: languages, purposes: [put this into Spanish, tell me what it means, convert the text now, get the English version]}
  - {names: [Clear], role: button, icon: x, purposes: [empty the text box, wipe what I typed, start again with nothing, erase the input]}
  - {names: [Dictate, Voice input], role: button, icon: mic, opposite: Listen, purposes: [say the phrase instead of typing, speak into the microphone, enter words by talking, record my sentence]}
  - {names: [Camera, Image], role: tab, icon: camera, purposes: [read a menu from a photo, point my phone at a sign, understand text in a picture, scan a foreign label]}
  - {names: [Documents, Files], role: tab, icon: file-text, purposes: [convert a whole PDF, upload a contract in another language, do a slide deck keeping its layout, process an entire report]}
  - {names: [Conversation], role: tab, purposes: [talk with someone in two languages, interpret a live chat, go back and forth with a local, have both of us understood]}
  Result:
  - {names: [Listen], role: button, icon: volume-2, opposite: Dictate, purposes: [hear how it is pronounced, read the result aloud, play the audio, have it spoken to me]}
  - {names: [Copy], role: button, icon: copy, purposes: [put the result on my clipboard, grab the output to paste, take this text for my email, lift the translated sentence]}
  - {names: [Save, Add to phrasebook], role: button, icon: star, purposes: [keep this phrase for later, bookmark this sentence, remember it for my trip, favourite this result]}
  - {names: [Alternatives], role: button, purposes: [see other ways to say it, get a different wording, show more possible renderings, pick a synonym]}
  - {names: [Dictionary, Definitions], role: tab, purposes: [look up what this word means, see its part of speech, check the noun's gender, read the senses of a term]}
  - {names: [Formal], role: radio, opposite: Informal, purposes: [use the polite form, address them respectfully, make it suit a business letter, sound professional]}
  - {names: [Informal], role: radio, opposite: Formal, purposes: [use the familiar form, address them as a friend, make it casual, sound relaxed]}
  - {names: [Transliteration, Romanise], role: switch, purposes: [show it in Latin letters, display the pinyin, spell out the sounds, write it in an alphabet I can read]}
  - {names: [History], role: link, icon: history, purposes: [see what I looked up before, find yesterday's sentence, list my recent queries, go back to an earlier phrase]}
  - {names: [Offline languages], role: link, purposes: [download Italian for my trip, use it without internet, install a language pack, manage what works with no signal]}
  Segment editor:
  - {names: [Confirm], role: button, icon: check, opposite: Unconfirm, purposes: [mark this segment as done, commit my wording, finish this string, set this line as translated]}
  - {names: [Unconfirm, Needs work], role: button, opposite: Confirm, purposes: [mark this segment as unfinished, put the string back to draft, flag my wording as uncertain, reopen this line]}
  - {names: [Next segment], role: button, opposite: Previous segment, purposes: [go to the following string, move down one line, advance a sentence, skip ahead to another row]}
  - {names: [Previous segment], role: button, opposite: Next segment, purposes: [go to the string before, move up one line, step back a sentence, return to the earlier row]}
  - {names: [Copy source], role: button, purposes: [fill the target with the original, keep this string unchanged, bring the untranslated text across, start from the original wording]}
  - {names: [Split segment], role: item, opposite: Join segments, purposes: [break this sentence in two, divide the row at the cursor, separate the long string, cut this line into parts]}
  - {names: [Join segments], role: item, opposite: Split segment, purposes: [merge with the next sentence, combine these two rows, make one string of both, put the broken line together]}
  - {names: [Translation memory, Matches], role: tab, purposes: [see how we did this before, reuse an earlier rendering, find similar past sentences, check the fuzzy suggestions]}
  - {names: [Glossary, Terms], role: tab, purposes: [check the approved terminology, see the required word for invoice, keep product names consistent, open the client's vocabulary]}
  - {names: [Context, Screenshot], role: tab, purposes: [see where this string appears, view the text in the app, understand how the label is used, look at the surrounding screen]}
  - {names: [Comment], role: button, icon: message-square, purposes: [ask the developer about this string, leave a note for the reviewer, query an unclear sentence, discuss this wording]}
  - {names: [Approve], role: button, opposite: Reject, purposes: [accept the translator's wording, sign off this string, pass it in review, mark it as proofread]}
  - {names: [Reject], role: button, opposite: Approve, purposes: [send this back to the translator, turn down the suggestion, fail it in review, refuse this wording]}
  Project:
  - {names: [Add language], role: button, icon: plus, opposite: Remove language, purposes: [start localising into Korean, support another locale, include Dutch in the project, open up a new target]}
  - {names: [Remove language], role: button, opposite: Add language, purposes: [stop localising into Korean, drop this locale, take Dutch out of the project, delete an unused target]}
  - {names: [Import, Upload strings], role: button, icon: upload, opposite: Export, purposes: [load the source file, bring in a PO file, send up the new app texts, add keys from JSON]}
  - {names: [Export], role: button, icon: download, opposite: Import, purposes: [download the finished files, save the work as XLIFF, get the localised resources, take the strings out for the build]}
  - {names: [Pre-translate], role: button, purposes: [fill all empty strings by machine, draft everything automatically, apply memory to the whole file, get a first pass done]}
  - {names: [QA check], role: button, purposes: [find missing placeholders, look for inconsistent numbers, scan for tag errors, catch mistakes before delivery]}
  - {names: [Untranslated], role: checkbox, purposes: [show only the empty strings, see what is left to do, hide the finished lines, filter to missing texts]}
  - {names: [Word count], role: button, purposes: [see how big the job is, get the volume for a quote, measure the amount of text, tally new and repeated words]}
  - {names: [Assign], role: button, purposes: [give this file to a linguist, choose who does the Japanese, hand the job to a proofreader, allocate the work]}
things:
- noun: string
  actions: [Edit, Approve, Comment, Delete]
  columns:
    Key: [cart.empty, login.title, error.timeout, menu.help, profile.greeting, footer.legal]
    Status: [Untranslated, Draft, Approved]
    Translator: [Lucie Marot, Kenji Abe, Ana Prado]
- noun: language
  actions: [Open, Assign, Download, Remove]
  columns:
    Language: [French, Japanese, Portuguese, Arabic, Swedish, Turkish, Hindi]
    Progress: [12%, 60%, 95%, 100%]
    Due: [2 Apr, 16 Apr, 1 May]
