<%-- Who can reach Parlour. site/host.js asks for this again every few seconds. --%>
@import parlour.web.Links
@param parlour.web.Page page
@param parlour.web.Network network
!{var addresses = network.addresses();}
<h2 class="${network.isOpen() && network.isReached() ? "done" : null}">Let devices join</h2>
@if(!network.isOpen())
    @if(network.hasLeft())
        <p class="notice" role="status">This computer has left the network where you let devices join. They can come back when it does. If you mean to use a different network, let them join again.</p>
    @else
        <p>So far only this computer can reach Parlour. Let in the tablets, phones and laptops on the same Wi-Fi. If the computer then asks about its firewall, choose <strong>Allow</strong>.</p>
    @endif
    @template.networkSwitch(page = page, network = network, next = "/host")
@elseif(addresses.isEmpty())
    <p class="notice" role="status">This computer is not on a network. Join a Wi-Fi network or start a hotspot.</p>
@else
    @template.host.moved(page = page, network = network, next = "/host")
    <div class="way-in">
        @template.qr(code = parlour.web.QrCode.of(addresses.get(0) + "/"), label = "QR code for " + addresses.get(0))
        <div class="stack">
            <p>Other devices scan this, or type<br><strong class="typed">${Links.typed(addresses.get(0))}</strong></p>
            @if(addresses.size() > 1)
                <p class="hint">Also at ${String.join(" and ", addresses.stream().skip(1).map(Links::typed).toList())}</p>
            @endif
            @if(network.isReached())
                <p class="notice good" role="status">Other devices are getting through.</p>
            @else
                <p class="notice" role="status">No other device has got through yet. Try one now: this page will tell you when it does.</p>
            @endif
            <div class="row">
                <a class="button" href="/host/screen" target="_blank">Show it on the projector</a>
                @if(network.hasSwitch())@template.networkSwitch(page = page, network = network, next = "/host")@endif
            </div>
        </div>
    </div>
    @template.host.blocked()
@endif
