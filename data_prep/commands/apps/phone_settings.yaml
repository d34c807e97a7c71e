# Model-written.
groups:
  Settings:
  - {names: [Battery], role: link, icon: battery, purposes: [what is draining my charge, see power usage, how long until it dies, check the cell health]}
  - {names: [Storage], role: link, icon: hard-drive, purposes: [my phone is full, see what takes up space, how many gigabytes are left, make some room]}
  - {names: [Apps, Applications], role: link, icon: layout-grid, purposes: [see what is installed, manage my programs, list the software on here, find a game I downloaded]}
  - {names: [Accessibility], role: link, icon: accessibility, purposes: [set up the screen reader, get help for poor eyesight, pair hearing aids, adapt it for a disability]}
  - {names: [Screen time, Digital wellbeing], role: link, icon: hourglass, purposes: [how many hours do I spend on this, limit my scrolling, see my daily usage, curb my phone habit]}
  - {names: [Software update, System update], role: link, purposes: [get the newest OS, install the security patch, upgrade the firmware, check for a new version]}
  - {names: [About phone, Device info], role: link, icon: info, purposes: [find my IMEI, which model is this, see the serial number, look up the hardware details]}
  - {names: [Factory reset, Erase all content], role: link, purposes: [wipe it before selling, return it to out of the box, delete everything on the device, start completely fresh]}
  Connections:
  - {names: [Wi-Fi, WLAN], role: switch, icon: wifi, purposes: [get on the home network, turn on wireless internet, use the router, stop searching for access points]}
  - {names: [Bluetooth], role: switch, icon: bluetooth, purposes: [pair my earbuds, link to the car stereo, use a wireless speaker, hook up my watch]}
  - {names: [Airplane mode, Flight mode], role: switch, icon: plane, purposes: [we are about to take off, shut off all radios, cut every signal, go dark for the landing]}
  - {names: [Mobile data, Cellular data], role: switch, icon: signal, purposes: [use 5G for internet, get online through my carrier, stop using up my plan, browse without a router]}
  - {names: [Personal hotspot, Tethering], role: switch, purposes: [share my internet with my laptop, turn the phone into a router, let a friend use my connection, get my tablet online through this]}
  - {names: [Data roaming], role: switch, purposes: [use internet abroad, avoid foreign network charges, get online in another country, allow partner carriers overseas]}
  - {names: [NFC, Contactless], role: switch, icon: nfc, purposes: [enable tap to pay, read tags by touching, use it at card terminals, turn on near field]}
  Network details:
  - {names: [Network name, SSID], role: input, purposes: [type what the router is called, enter the hidden access point, say which wireless to look for, fill in the broadcast ID]}
  - {names: [Password, Network key], role: input, purposes: [type the code on the router sticker, enter the wireless secret, fill in the passphrase, give the cafe's code]}
  - {names: [Security, Encryption], role: dropdown, purposes: [choose WPA3, pick the protection type, set it as an open network, select the authentication scheme]}
  - {names: [Connect, Join], role: button, opposite: Disconnect, purposes: [get on this network, hook up to it, go online with this one, link to the router]}
  - {names: [Disconnect], role: button, opposite: Connect, purposes: [get off this network for now, drop the link, leave it but remember it, cut the current session]}
  - {names: [Forget network], role: button, opposite: Auto-join, purposes: [erase the saved credentials, remove it from known ones, never remember this router, delete this wireless profile]}
  - {names: [Auto-join, Connect automatically], role: switch, opposite: Forget network, purposes: [hop on whenever it is in range, link up without asking, always use it when nearby, reattach by itself]}
  Display:
  - {names: [Brightness], role: slider, icon: sun, purposes: [dim the screen, I cannot see it in sunlight, turn up the backlight, it is blinding me]}
  - {names: [Night light, Blue light filter], role: switch, icon: moon, purposes: [make the colors warmer at bedtime, tint it amber, help me sleep after reading, ease evening eye strain]}
  - {names: [Screen timeout, Auto-lock], role: dropdown, purposes: [it goes black too quickly, keep it awake longer, set when it sleeps, choose the idle delay]}
  - {names: [Auto-rotate], role: switch, opposite: Portrait lock, purposes: [turn the picture when I tilt it, allow landscape, follow how I hold it, let it flip sideways]}
  - {names: [Portrait lock, Rotation lock], role: switch, opposite: Auto-rotate, purposes: [stop it flipping in bed, keep the picture upright, never go sideways, freeze the orientation]}
  - {names: [Font size], role: slider, purposes: [make the letters bigger, the writing is tiny, shrink the text, I need large print]}
  - {names: [Wallpaper], role: link, purposes: [change my background, put a photo behind the icons, set the home picture, pick a new backdrop]}
  Sound:
  - {names: [Ringtone], role: dropdown, purposes: [change the tune for calls, pick what plays when someone phones, choose a different melody, use a song for incoming calls]}
  - {names: [Media volume], role: slider, purposes: [make music louder, turn videos down, adjust game audio, set the playback level]}
  - {names: [Alarm volume], role: slider, icon: alarm-clock, purposes: [I keep sleeping through it, make the wake-up louder, soften the morning buzzer, set the clock's level]}
  - {names: [Do not disturb, Focus], role: switch, icon: bell-off, purposes: [silence everything for my meeting, hold all interruptions, leave me in peace, block pings for a while]}
  - {names: [Vibration, Haptics], role: switch, icon: vibrate, purposes: [stop the buzzing, let me feel it in my pocket, turn off touch feedback, make it shake for calls]}
  App info:
  - {names: [Install], role: button, opposite: Uninstall, purposes: [get this app, put it on my phone, download the program, add the game]}
  - {names: [Uninstall], role: button, icon: trash-2, opposite: Install, purposes: [delete this app, take it off my phone, get rid of the program, remove the game]}
  - {names: [Open, Launch], role: button, opposite: Force stop, purposes: [run this app, fire it up, start the program, go into the game]}
  - {names: [Force stop], role: button, opposite: Open, purposes: [kill the frozen app, end its process, it hangs so shut it down, terminate the program]}
  - {names: [Clear cache], role: button, purposes: [remove temporary files, flush its junk, drop the leftovers but keep my login, purge scratch data]}
  - {names: [Allow, Grant permission], role: radio, opposite: Deny, purposes: [let it use the camera, give it access, say yes to the request, authorize this app]}
  - {names: [Deny, Don't allow], role: radio, opposite: Allow, purposes: [keep it away from the camera, refuse it access, say no to the request, revoke its rights]}
  Security and privacy:
  - {names: [Screen lock, Passcode], role: link, icon: lock, purposes: [change my PIN, set a pattern, require a code to get in, pick new unlock digits]}
  - {names: [Fingerprint, Touch unlock], role: link, icon: fingerprint, purposes: [get in with my thumb, register another finger, set up the sensor, enroll my print]}
  - {names: [Face unlock], role: link, icon: scan-face, purposes: [get in by looking at it, let the camera recognize me, open with a glance, scan my features]}
  - {names: [Location services, Location], role: switch, icon: map-pin, purposes: [turn off GPS, stop apps knowing where I am, let maps see my position, hide my whereabouts]}
  - {names: [Find my device], role: switch, purposes: [track it if it gets lost, be able to locate a stolen phone, ring it remotely, set up theft recovery]}
  - {names: [Emergency SOS], role: link, purposes: [call for help with the side button, set up the panic shortcut, alert family if I am in danger, reach an ambulance fast]}
things:
- noun: app
  actions: [Open, Uninstall, Force stop, Clear cache]
  columns:
    App: [Pebble Notes, Skycast, Chatterbox, Lumo Camera, Stridely, Coin Jar, Tile Quest, Metro Times]
    Size: [18 MB, 96 MB, 420 MB, 1.7 GB]
    Battery use: [1%, 4%, 12%, 27%]
    Last used: [Just now, Today, Last week, 3 months ago]
- noun: network
  actions: [Connect, Forget, Details]
  columns:
    Network: [Maple House, Cafe Guest, Office 5G, Library Public, Attic Extender, Station Free, Flat 12, Hotel Lobby]
    Signal: [Excellent, Good, Fair, Weak]
    Security: [WPA2, WPA3, Open, Enterprise]
    Status: [Connected, Saved, In range, No internet]
