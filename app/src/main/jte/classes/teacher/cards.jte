@param parlour.web.Page page
@param parlour.web.classes.TeacherFrame frame
@param java.util.List<parlour.classes.Pupil> pupils
@param boolean some
@param parlour.web.classes.CardAddress address
@param parlour.web.Network network
@param parlour.text.Language language
@template.classes.teacher.frame(page = page, frame = frame, tab = "/pupils", title = "Cards", styles = "classes/cards", scripts = "classes/cards", content = @`
    <div class="stack no-print">
        <div class="spread">
            <h1>Cards</h1>
            <p class="row">
                @if(some)<a href="${frame.address()}/cards">Show everyone’s</a>@endif
                <button type="button" id="print" class="needs-script">Print</button>
            </p>
        </div>
        @if(address.choices().isEmpty())
            <div class="notice bad spread">
                <span>Do not print these yet: the address on them works only on this computer.</span>
                @if(page.isHost() && !network.isOpen())@template.networkSwitch(page = page, network = network)@endif
            </div>
        @endif
        <form class="row">
            @for(var pupil : some ? pupils : java.util.List.<parlour.classes.Pupil>of())<input type="hidden" name="pupil" value="${pupil.id()}">@endfor
            @if(address.choices().size() > 1)
                <label for="at">Address on the cards</label>
                <select id="at" name="at">
                    @for(String choice : address.choices())<option selected="${choice.equals(address.server())}">${choice}</option>@endfor
                </select>
            @endif
            <label for="language">Language of the cards</label>
            @template.classes.teacher.languages(chosen = language)
            <button class="quiet small">Use it</button>
        </form>
        @if(address.choices().size() > 1 && address.spare().isPresent())
            <p class="hint">The name that ends in .local still leads here when this computer’s numbers change. Some school networks and older Android phones cannot find such names, so scan a card with a pupil’s device before you print. If it does not open, choose the numbers.</p>
        @endif
        <p class="hint">Anyone who has a code can open that pupil’s work, so keep this page off the projector.</p>
    </div>
    <ul class="pupil-cards" lang="${language.tag()}">
        @for(var pupil : pupils)
            <li>
                <div>
                    <h2><bdi>${frame.roll().label(pupil.id())}</bdi></h2>
                    <p><bdi>${frame.group().name()}</bdi></p>
                    <p>${language.say("classes.card.go")}</p>
                    <p class="address">${address.typed()}</p>
                    @if(address.spare().isPresent())<p>${language.say("classes.card.spare", address.spare().get())}</p>@endif
                </div>
                @template.qr(code = address.qr(pupil), label = language.say("classes.card.scan", pupil.name()))
                <p class="pupil-code">${pupil.code().printed()}</p>
                <p class="small-print">${language.say("classes.card.secret")}</p>
            </li>
        @endfor
    </ul>
`)
