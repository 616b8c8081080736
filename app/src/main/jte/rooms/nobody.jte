<ul class="room-help">
    <li>Put every device on the same Wi-Fi as this computer, not on mobile data.</li>
    <li>Let Java or Parlour through this computer’s firewall.</li>
    <li>School and guest Wi-Fi often keeps devices apart, which is called client isolation. Start a hotspot on a phone or this computer, and put everyone on that.</li>
</ul>
