@param parlour.web.Page page
<ul class="room-help">
    <li>${page.say("room.help.wifi")}</li>
    <li>${page.say("room.help.firewall")}</li>
    <li>${page.say("room.help.isolation")}</li>
</ul>
