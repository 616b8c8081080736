<%-- The address, for the projector. A code works there whatever address its card has. --%>
@import parlour.web.Links
@param parlour.web.Page page
@param parlour.web.Network network
!{var addresses = network.addresses();}
@template.layout(page = page, title = page.say("home.welcome"), width = "full", bare = true, styles = "site/host", scripts = "site/host", content = @`
    <div class="address-screen" data-follows="/host/screen">
        @if(addresses.isEmpty())
            <h1>${page.say("home.screen.closed")}</h1>
            @if(network.hasSwitch())@template.networkSwitch(page = page, network = network)@endif
        @else
            @template.qr(code = parlour.web.QrCode.of(addresses.get(0) + "/"), label = page.say("home.screen.qr"))
            <div>
                <h1>${page.say("home.welcome")}</h1>
                <p>${page.say("home.screen.go")}</p>
                <p class="typed">${Links.typed(addresses.get(0))}</p>
                <p>${page.say("home.screen.code")}</p>
            </div>
        @endif
    </div>
`)
