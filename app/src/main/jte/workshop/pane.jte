<%-- The game so far, what it is waiting for, and its variables. --%>
@import parlour.story.play.Prompt
@param parlour.web.Page page
@param parlour.web.workshop.Rehearsal rehearsal
!{var game = rehearsal.game();}
<div class="told" tabindex="0" role="group" aria-label="The story so far">
  @for(var turn : game.scrollback())
    <div class="turn" tabindex="-1">
      @if(!turn.answer().isEmpty())<p class="said">${turn.answer()}</p>@endif
      $unsafe{new parlour.story.view.PassageHtml(parlour.story.view.MediaAddresses.NONE, page.language()).of(turn)}
    </div>
  @endfor
  @if(game.hint().isPresent())<p class="notice">${game.hint().get().in(page.language())}</p>@endif
  @if(!rehearsal.notice().isEmpty())<p class="notice">${rehearsal.notice()}</p>@endif
  @if(game.current().prompt() instanceof Prompt.Choose choose)
    <div class="choices">
      @for(var option : choose.options())
        <button type="button" class="quiet" data-answer="${option.number()}">
          <span>@if(option.prose().plain().isBlank())Choice ${option.number()}@else@template.stories.prose(prose = option.prose())@endif</span>
        </button>
      @endfor
    </div>
  @elseif(game.current().prompt() instanceof Prompt.Type)
    <form class="search">
      <input name="answer" aria-label="Your answer" maxlength="200" autocomplete="off" required>
      <button>Say it</button>
    </form>
  @elseif(game.current().prompt() instanceof Prompt.Ended ended)
    <p class="ending" data-kind="${ended.ending().kind()}">${ended.ending().announcement()}</p>
  @elseif(game.current().prompt() instanceof Prompt.Failed failed)
    <p class="notice bad">The story stops at @template.workshop.line(position = failed.problem().position()): ${failed.problem().message()}</p>
  @endif
</div>
<div class="row">
  <button type="button" class="quiet small" data-answer=":undo" disabled="${game.moves() == 0}">Undo</button>
  <button type="button" class="quiet small" data-answer=":restart">Start again</button>
</div>
!{var variables = rehearsal.variables();}
@if(!variables.isEmpty())
  <div class="variables" tabindex="0" role="group" aria-label="Variables">
    <b>Variables</b>
    @for(var variable : variables.entrySet())
      <code data-variable="${variable.getKey()}">${variable.getKey()} = <b>${variable.getValue()}</b></code>
    @endfor
  </div>
@endif
