"""What icons mean, what apps call them, and what people call them."""

from functools import lru_cache
from typing import NamedTuple

from data_prep.io.words import words as words_of


class Icon(NamedTuple):
    labels: tuple[str, ...]
    """Captions, descriptions and words of resource ids."""
    spoken: tuple[str, ...]
    """Its purpose or its shape, in a command."""


# labels | spoken. Where a text holds several labels, the longest wins, then the first row.
_TABLE = """
search, magnifying glass, find, magnifier | search, search, magnifying glass, magnifier, lens, find, look up
arrow backward, back, navigate up, up, go back, arrow left | back, back, back arrow, left arrow, arrow, go back, return, backward
previous, prev, rewind, rew, skip previous | previous, backward, rewind, left arrow, back, arrow
arrow forward, next, forward, arrow right, chevron, arrow, skip next | next, forward, right arrow, arrow, forward arrow, next page, arrow head
arrow downward, expand, dropdown, arrow down, caret, expand more | drop down, down arrow, expand, arrow, dropdown, downward arrow
arrow upward, collapse, arrow up, scroll top | up arrow, collapse, arrow, upward arrow
three dots, more options, more, overflow, dots, options, kebab, ellipsis | three dots, more, more options, options, menu, three vertical dots, dots, overflow menu, 3 dots, ellipsis
three bars, open navigation drawer, menu, hamburger, open drawer, side menu, navigation, drawer open | menu, menu, hamburger, three lines, three horizontal lines, menu bar, navigation menu, side menu, 3 bars, options
x, close, cancel, clear, dismiss, cross, exit | close, close, x, cross, cross mark, cancel, dismiss, exit, clear, wrong mark
plus, add, fab, create, new, compose | plus, plus, add, +, new, create, add new, plus sign
minus, decrease, decrement, subtract | minus, decrease, subtract, -, reduce
settings, setting, gear, preferences, config, cog | settings, settings, gear, setting, cog, preferences, wheel, configuration
share, share with, sharing | share, share, sharing, share with friends
star, rate, rating, review | star, star, favorite, rating, rate, favourite, bookmark
heart, favorite, fav, like, favourite, wishlist, love, favorites | heart, heart, like, favorite, favourite, love, wishlist, star
bookmark, save for later, bookmarks, saved | bookmark, save, ribbon, star
person, profile, account, user, avatar, author, me | profile, profile, person, account, user, avatar, human, my account, contact
people, friends, group, contacts, community, members | people, friends, group, contacts
chat, message, comment, messages, sms, comments, reply | chat, message, comment, speech bubble, messages, conversation
envelope, email, mail, inbox | mail, email, envelope, message, inbox, letter
call, phone, dial, telephone | call, phone, telephone, dial
home, house, main page | home, home, house, home page, main page
shopping cart, cart, basket, shopping bag, bag, checkout | cart, cart, shopping cart, basket, bag, trolley, shopping bag
refresh, reload, sync, update, retry, reset | refresh, refresh, reload, sync, circular arrow, update
play, start, resume | play, play, start, triangle
pause, stop | pause, stop, two bars
check, done, accept, ok, confirm, tick, checkmark, apply | tick, tick mark, check mark, done, confirm, check, ok, right mark
save, floppy | save, floppy disk, disk, tick
delete, trash, remove, bin, discard | delete, delete, trash, bin, remove, dustbin, trash can, garbage
edit, pencil, pen, modify, rename, write | edit, edit, pencil, pen, modify, change
download, install | download, download, down arrow, save
upload | upload, up arrow
send, submit | send, paper plane, submit, arrow
info, information, about, details | info, information, i, about, details
question, help, faq, support | help, question mark, ?, support, question
notifications, notification, bell, alert, alerts, reminder | notification, notifications, bell, alerts
time, clock, history, recent, timer, alarm | clock, time, history, timer, recent, alarm, watch
calendar, date, schedule, event | calendar, date, schedule, date picker
location, pin, map, gps, marker, place, my location, nearby | location, location, pin, map, gps, marker, location pin
take photo, camera, capture, shutter | camera, camera, take photo, capture, photo
gallery, album, photos | gallery, photos, album, pictures
videocam, video, movie | video, video camera, camcorder
mic, microphone, voice, record, speech, voice search | mic, microphone, voice, voice search, record
volume state, volume, sound, speaker, mute, audio | volume, speaker, sound, mute, audio
filter, filters, funnel, tune | filter, filter, funnel, filters
sort, order by | sort, order, sorting
list, list view mode | list, list view, menu
launch apps, grid, apps | grid, apps, squares, tiles
thumbs up, upvote, vote up | thumbs up, like, upvote, thumb
thumbs down, dislike, downvote | thumbs down, dislike, downvote
happy face, emoji, smiley, emoticon, sticker | emoji, smiley, face, emoticon
facebook, fb | facebook, facebook, f, fb
twitter, tweet | twitter, bird
google, gplus | google, g, google plus
lock, secure, locked, privacy | lock, padlock, security
eye, visibility, show password, preview, reveal | eye, show password, visibility, view
attach, attachment, paperclip | attachment, paperclip, attach, clip
copy, duplicate, clipboard | copy, duplicate
print, printer | print, printer
undo | undo, curved arrow
shuffle, random | shuffle, random
repeat, loop | repeat, loop
fullscreen, full screen, maximize, zoom | full screen, expand, maximize, zoom, enlarge
sun, brightness, day mode | sun, brightness, light mode
moon, night mode, dark mode | moon, night mode, dark mode
cloud, weather | cloud, weather
flag, report, country | flag, report
compass, explore, discover | compass, explore, discover
globe, language, web, browser | globe, language, world
folder, files, directory | folder, files
gift, reward, rewards | gift, present, rewards
logout, log out, sign out, power | log out, sign out, power, exit
logo, brand, app icon | logo, logo, app logo, brand
"""  # noqa: E501

ICONS = tuple(
    Icon(*(tuple(part.strip().split(", ")) for part in row.split("|")))
    for row in _TABLE.strip().splitlines()
)

# In a resource id these say where the icon sits more often than what it is.
_WEAK_LABELS = {"menu", "navigation", "options", "list", "up", "new", "me", "main page", "grid"}


@lru_cache(maxsize=65536)
def icon_meaning(text: str) -> Icon | None:
    """The icon that a caption, description or resource id names, if any."""
    words = " ".join(words_of(text))
    found = [
        (len(label.split()), icon)
        for icon in ICONS
        for label in icon.labels
        if label == words or (label not in _WEAK_LABELS and f" {label} " in f" {words} ")
    ]
    return max(found, key=lambda pair: pair[0])[1] if found else None
