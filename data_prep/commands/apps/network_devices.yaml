# Model-written.
groups:
  Router menu:
  - {names: [Status, Overview], role: link, icon: activity, purposes: [is everything working, see the uptime at a glance, check the router's health, show the summary screen]}
  - {names: [Internet, WAN], role: link, icon: globe, purposes: [set up the line from my provider, enter my broadband login, configure the uplink, change how we reach the outside world]}
  - {names: [Local network, LAN], role: link, icon: network, purposes: [change the router's inside address, configure the home subnet, set up the wired side, edit the private IP range]}
  - {names: [Connected devices, Clients], role: link, icon: monitor-smartphone, purposes: [see who is on my wifi, list the phones and laptops online, is a neighbour using my connection, find the printer's address]}
  - {names: [Parental controls, Family filter], role: link, purposes: [keep the kids off adult sites, set an online bedtime, limit my son's screen hours, make browsing safe for children]}
  - {names: [VPN, Secure tunnel], role: link, purposes: [reach my home machines while travelling, link two offices privately, route everything through an encrypted provider, set up a road warrior connection]}
  - {names: [System log, Event log], role: link, icon: scroll-text, purposes: [find out why it dropped last night, read the router's messages, see recorded errors, check for failed logins]}
  Wireless:
  - {names: [Network name, SSID], role: input, purposes: [rename my wifi, type what shows up when phones scan, change what the hotspot is called, enter the label people connect to]}
  - {names: [Wi-Fi password, Pre-shared key], role: input, purposes: [change the code people type to join, set a new wireless passphrase, enter the secret for getting online, make the WPA phrase stronger]}
  - {names: [Security mode, Encryption], role: dropdown, purposes: [switch to WPA3, choose how the signal is protected, stop running an open hotspot, pick the authentication standard]}
  - {names: [Channel, Radio channel], role: dropdown, purposes: [get away from the neighbours' interference, move to a less crowded frequency, use 11 instead of 6, pick a quieter slot on the air]}
  - {names: [Transmit power, Signal strength], role: slider, purposes: [make the wifi reach further, turn the radio output down, boost coverage, stop it spilling into the street]}
  - {names: [Hide network, Hidden SSID], role: checkbox, purposes: [keep my wifi out of scan lists, stop broadcasting its name, make it invisible to passers-by, do not advertise the hotspot]}
  - {names: [Guest network, Visitor Wi-Fi], role: switch, purposes: [give friends separate access, let customers online without seeing my computers, offer an isolated hotspot, turn on internet for people staying over]}
  - {names: [WPS, Push-button pairing], role: button, purposes: [connect the printer without typing anything, join a gadget with one press, use the quick pairing method, link a device with no keyboard]}
  Client:
  - {names: [Block, Deny access], role: button, icon: ban, opposite: Unblock, purposes: [kick this device off for good, ban the unknown phone, cut this laptop's internet, blacklist its MAC]}
  - {names: [Unblock, Allow access], role: button, opposite: Block, purposes: [let this device back on, lift the ban, give the tablet its internet again, take it off the blacklist]}
  - {names: [Reserve IP, Static lease], role: button, purposes: [always give this the same address, stop the printer's number changing, pin it in DHCP, fix where the NAS is found]}
  - {names: [Prioritize, High priority], role: button, opposite: Limit bandwidth, purposes: [put my console's traffic first, give this laptop the fast lane, favour it when the line is busy, stop my calls lagging]}
  - {names: [Limit bandwidth, Throttle], role: button, opposite: Prioritize, purposes: [slow this device down, stop it hogging the line, cap its download rate, give it only five megabits]}
  - {names: [Wake on LAN, Wake up], role: button, purposes: [power on the sleeping PC remotely, send a magic packet, start my desktop from here, rouse that machine]}
  Addressing:
  - {names: [Automatic IP, DHCP], role: radio, opposite: Static IP, purposes: [let the provider assign the address, obtain settings by itself, use a dynamic lease, I do not want to type any numbers]}
  - {names: [Static IP, Manual], role: radio, opposite: Automatic IP, purposes: [type the address in myself, use the fixed one my provider gave me, configure the uplink by hand, keep a permanent public number]}
  - {names: [Subnet mask, Netmask], role: input, purposes: [enter 255.255.255.0, set the prefix length, say how big the address block is, define which bits are the network]}
  - {names: [Default gateway, Next hop], role: input, purposes: [enter the upstream router, say where outbound packets go, set the route of last resort, type the way out of this network]}
  - {names: [DNS server, Name server], role: input, purposes: [use a different resolver, enter who looks up domains, change what translates hostnames, point lookups at my ad blocker]}
  - {names: [MTU, Maximum packet size], role: input, purposes: [enable jumbo frames, fix fragmentation, lower it to 1492 bytes, set the largest frame sent]}
  - {names: [VLAN ID, VLAN tag], role: input, purposes: [enter the 802.1Q number, put this on a virtual segment, mark frames the way my provider requires, choose the logical network]}
  Firewall:
  - {names: [Port forwarding, Virtual server], role: link, purposes: [make my game host reachable from outside, send incoming 443 to my NAS, add a NAT mapping, expose one service to the internet]}
  - {names: [DMZ, Exposed host], role: input, purposes: [send all unsolicited traffic to one machine, put my console outside the firewall, enter the box that gets every port, leave one computer fully open]}
  - {names: [UPnP, Automatic port mapping], role: switch, purposes: [let apps open what they need, stop gadgets punching holes, allow games to configure the router, turn off plug and play]}
  - {names: [Remote management, Web access from WAN], role: switch, purposes: [administer the router from outside, keep this settings page off the internet, log in here from work, allow configuration from afar]}
  - {names: [Dynamic DNS, DDNS], role: link, purposes: [keep a hostname pointing at my changing address, find my home by name, update my domain when the IP changes, get a stable name without a fixed number]}
  Diagnostics:
  - {names: [Ping, Reachability test], role: button, purposes: [see if a host answers, check for packet loss, send an echo request, is that machine alive]}
  - {names: [Traceroute, Trace path], role: button, purposes: [list the hops to a site, find where along the way it fails, see the route packets take, which router is adding delay]}
  - {names: [Speed test, Measure bandwidth], role: button, icon: gauge, purposes: [how fast is my internet, check I get the megabits I pay for, benchmark the line, see my download and upload rates]}
  - {names: [Packet capture, Sniffer], role: button, purposes: [record the raw traffic, get a pcap, dump frames for analysis, inspect what goes over the wire]}
  - {names: [Renew lease, Renew IP], role: button, opposite: Release lease, purposes: [ask the provider for an address again, request fresh DHCP settings, reacquire our public number, extend our current assignment]}
  - {names: [Release lease, Release IP], role: button, opposite: Renew lease, purposes: [give our address back, drop the DHCP assignment, let go of our public number, surrender it before swapping routers]}
  System:
  - {names: [Reboot, Restart], role: button, icon: power, purposes: [turn the router off and on, power cycle it, bounce the box and keep my settings, it is stuck so start it afresh]}
  - {names: [Factory reset, Restore defaults], role: button, purposes: [wipe all my settings, make it as it came in the box, erase everything before selling it, start over from scratch]}
  - {names: [Update firmware, Upgrade], role: button, purposes: [install the newest router software, get the security patches, flash a new image, move to the latest version]}
  - {names: [Back up settings, Export configuration], role: button, icon: download, opposite: Restore settings, purposes: [save my setup to a file, keep a copy before I experiment, download how it is configured, snapshot the current options]}
  - {names: [Restore settings, Import configuration], role: button, icon: upload, opposite: Back up settings, purposes: [load my setup from a file, go back to the copy I saved, upload the old router's options, apply an earlier snapshot]}
  - {names: [Admin password, Login password], role: input, purposes: [change the secret for this settings page, stop others reconfiguring the router, replace the default management credential, type a new passphrase for the console]}
  - {names: [Status lights, LEDs], role: switch, purposes: [stop the blinking at night, make the front panel dark, turn the indicators back on, the glow keeps me awake]}
things:
- noun: client
  actions: [Rename, Reserve IP, Prioritize, Block]
  columns:
    Device: [Study laptop, Lounge TV, Office printer, Kitchen tablet, Game console, Backup NAS, Guest phone, Doorbell]
    Address: [192.0.2.14, 192.0.2.27, 192.0.2.103, 192.0.2.188]
    Connection: [Wired, 2.4 GHz, 5 GHz, 6 GHz]
    Usage: [12 MB, 480 MB, 6.3 GB, 41 GB]
- noun: forwarding rule
  actions: [Edit, Disable, Delete]
  columns:
    Rule: [Web server, Game host, Media streaming, Remote shell, Camera feed, File sync, Voice chat, Home tunnel]
    Port: ["443", "2222", "8096", "27015"]
    Protocol: [TCP, UDP, Both, SCTP]
    Target: [192.0.2.10, 192.0.2.22, 192.0.2.45, 192.0.2.90]
