<%-- What to do when no device gets through. No program can see the firewall in front of it, so this can only advise. --%>
!{String system = System.getProperty("os.name", "");}
!{String java = ProcessHandle.current().info().command().orElse("java");}
<details>
    <summary>If a device cannot get in</summary>
    <ol class="remedies">
        <li><strong>The Wi-Fi.</strong> The device must be on the same one as this computer, and not on mobile data. Turn off any VPN.</li>
        <li>
            <strong>This computer’s firewall</strong> is the usual cause when a page loads for a long time and then gives up.
            @if(system.startsWith("Windows"))
                In the Start menu, search for <strong>Allow an app through Windows Firewall</strong>. Press <strong>Change settings</strong>, and tick the line for Java, which may be called OpenJDK or Platform binary.
            @elseif(system.startsWith("Mac"))
                In <strong>System Settings</strong>, open <strong>Network</strong>, <strong>Firewall</strong> and <strong>Options</strong>, and allow incoming connections for java. Under <strong>Privacy &amp; Security</strong>, allow Terminal to use the <strong>Local Network</strong>.
            @else
                Open the TCP port that ends the address above, and UDP port 5353 for the name.
            @endif
            If that needs a password you do not have, ask whoever looks after the computer to allow incoming connections to <code>${java}</code>.
        </li>
        <li><strong>The network may keep devices apart,</strong> as school and guest Wi-Fi often does. Start a hotspot on a phone and put everyone on that, this computer too.</li>
        <li><strong>If the lesson is now,</strong> put <a href="/pocket">Parlour in one file</a> on the shared drive. Pupils can play and write in it with no network.</li>
    </ol>
</details>
