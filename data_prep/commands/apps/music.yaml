# Model-written.
groups:
  Navigation:
  - {names: [Your library, My music], role: link, icon: library, purposes: [see everything I have collected, open my own collection, browse what I saved, go to my records]}
  - {names: [Discover, For you], role: link, icon: compass, purposes: [suggest something I might enjoy, find unfamiliar bands, show recommendations, match my taste]}
  - {names: [New releases], role: link, purposes: [what came out this week, hear the latest albums, see what just dropped, browse fresh singles]}
  - {names: [Charts, Top hits], role: link, purposes: [what is popular now, see the number one, browse the most streamed, show the top forty]}
  - {names: [Podcasts, Shows], role: link, icon: podcast, purposes: [listen to talk programs, find interview episodes, browse spoken series, hear people chatting instead of songs]}
  - {names: [Recently played, Listening history], role: link, icon: history, purposes: [what did I hear yesterday, find that tune from earlier, see my past listens, look back at what was on]}
  Player:
  - {names: [Play, Resume], role: button, icon: play, opposite: Pause, purposes: [start the music, let me hear it, put the song on, carry on listening]}
  - {names: [Pause], role: button, icon: pause, opposite: Play, purposes: [stop the music for a moment, hold the song, halt playback, wait while I take a call]}
  - {names: [Next track, Skip], role: button, icon: skip-forward, opposite: Previous track, purposes: [go to the following song, I am bored of this one, move on to another tune, jump ahead one]}
  - {names: [Previous track], role: button, icon: skip-back, opposite: Next track, purposes: [go back one song, hear the last tune again, return to the one before, what was just on]}
  - {names: [Shuffle], role: button, icon: shuffle, purposes: [play in random order, mix them up, surprise me with the sequence, scramble the songs]}
  - {names: [Repeat, Loop], role: button, icon: repeat, purposes: [play it over and over, keep this song going forever, start again when it ends, cycle the album]}
  - {names: [Seek, Playback position], role: slider, purposes: [jump to the chorus, scrub through the song, go to the two minute mark, move within the track]}
  - {names: [Lyrics], role: button, icon: mic-vocal, purposes: [show the words, I want to sing along, what is she saying, do karaoke]}
  Sound:
  - {names: [Volume up], role: button, icon: volume-2, opposite: Volume down, purposes: [make it louder, crank it, I can barely hear, raise the sound]}
  - {names: [Volume down], role: button, icon: volume-1, opposite: Volume up, purposes: [make it quieter, it is too loud, soften it a bit, lower the sound]}
  - {names: [Mute], role: button, icon: volume-x, opposite: Unmute, purposes: [silence it, kill the sound, no audio at all, cut the noise completely]}
  - {names: [Unmute], role: button, icon: volume, opposite: Mute, purposes: [bring the sound back, end the silence, restore the audio, make it audible again]}
  - {names: [Connect to a device, Cast], role: button, icon: cast, purposes: [play on my speaker, send it to the living room, switch the output, listen through the TV]}
  - {names: [Sleep timer], role: item, icon: timer, purposes: [stop after thirty minutes, turn off once I doze, end by itself at bedtime, set a shutoff countdown]}
  Track menu:
  - {names: [Like, Love], role: button, icon: heart, opposite: Dislike, purposes: [this song is great, heart it, add it to my favorites, give it a thumbs up]}
  - {names: [Dislike, Hide song], role: button, icon: thumbs-down, opposite: Like, purposes: [never play this again, I hate this tune, give it a thumbs down, less of this kind]}
  - {names: [Add to queue, Play next], role: item, icon: list-end, opposite: Remove from queue, purposes: [line it up after this one, hear it when this ends, cue it up, put it on deck]}
  - {names: [Remove from queue], role: item, opposite: Add to queue, purposes: [take it out of what is coming up, do not play this one later, drop it from the lineup, uncue it]}
  - {names: [Add to playlist], role: item, icon: list-plus, opposite: Remove from playlist, purposes: [put it in my workout mix, file this under road trip, include it in one of my sets, stick it on my mixtape]}
  - {names: [Remove from playlist], role: item, icon: list-minus, opposite: Add to playlist, purposes: [take it out of my workout mix, it does not belong in this set, cut it from my mixtape, drop this from the compilation]}
  - {names: [Start radio, Create station], role: item, icon: radio, purposes: [play more like this, give me an endless similar stream, keep this vibe going, build a mix around this song]}
  - {names: [Credits], role: item, purposes: [who wrote this, see the producer, list the musicians, read the liner notes]}
  Artist:
  - {names: [Follow], role: button, opposite: Unfollow, purposes: [keep up with this band, tell me when they release something, become a fan, subscribe to the singer]}
  - {names: [Unfollow], role: button, opposite: Follow, purposes: [stop keeping up with this band, I am no longer a fan, no more updates about them, drop the singer]}
  - {names: [Discography, Albums], role: tab, purposes: [see everything they recorded, browse their back catalog, list their LPs, find their first record]}
  - {names: [Concerts, On tour], role: tab, icon: ticket, purposes: [see them live, find gigs near me, get tickets, when are they in town]}
  - {names: [Biography, About], role: tab, purposes: [who is this band, read their story, where are they from, learn the singer's background]}
  Playlist details:
  - {names: [Playlist name, Title], role: input, purposes: [call it Sunday morning, type what the mix is called, rename my set, label this compilation]}
  - {names: [Description], role: input, purposes: [write a blurb for the mix, explain the mood, say what it is for, add a few lines about it]}
  - {names: [Cover image, Artwork], role: button, purposes: [change the picture, upload my own sleeve, set a thumbnail, give the mix a photo]}
  - {names: [Collaborative], role: switch, purposes: [let friends add songs, build it together, allow others to edit, make it a group effort]}
  - {names: [Make public], role: button, opposite: Make private, purposes: [let anyone find this mix, show it on my profile, publish the set, open it to the world]}
  - {names: [Make private, Make secret], role: button, opposite: Make public, purposes: [keep this mix to myself, hide it from my profile, unpublish the set, nobody else should find it]}
  Playback settings:
  - {names: [Crossfade], role: slider, purposes: [blend songs into each other, overlap the transitions, mix like a DJ, smooth the change between tracks]}
  - {names: [Equalizer, EQ], role: link, icon: sliders-vertical, purposes: [boost the bass, cut the treble, shape the tone, adjust the frequencies]}
  - {names: [Audio quality, Streaming quality], role: dropdown, purposes: [listen in lossless, pick a higher bitrate, use less data, get better fidelity]}
  - {names: [Normalize volume], role: switch, purposes: [make all songs equally loud, even out the levels, stop sudden jumps in loudness, balance quiet and noisy tracks]}
  - {names: [Allow explicit content], role: switch, purposes: [block swearing, only clean versions, keep it kid friendly, permit profanity]}
  - {names: [Offline mode, Downloaded only], role: switch, purposes: [play just what is on my phone, listen without internet, stay off the network, use stored songs on the plane]}
things:
- noun: song
  actions: [Play, Like, Add to queue, Add to playlist]
  columns:
    Title: [Paper Lanterns, Slow Orbit, Salt and Static, Marigold Road, Half Past Blue, Tin Can Choir, Undertow Waltz, Neon Orchard]
    Artist: [The Velvet Herons, Oda Marlowe, Kite District, Juno Farrell]
    Album: [Low Tide Radio, Glasshouse Days, Northbound, Small Hours]
    Length: ["2:48", "3:21", "4:05", "6:12"]
- noun: playlist
  actions: [Play, Download, Share, Delete]
  columns:
    Playlist: [Morning run, Deep focus, Kitchen dancing, Rainy Sunday, Road trip, Lullabies, Dinner party, Throwbacks]
    Songs: ["14", "38", "72", "215"]
    Creator: [You, Milo Strand, Asha Venn, Editors]
    Updated: [Today, Last week, In March, A year ago]
