@import parlour.story.play.Prompt
@import parlour.story.play.Turn
@import parlour.web.stories.ServedMedia
@import parlour.web.stories.Screen
@param Screen screen
@param java.util.List<Turn> turns
@for(Turn turn : turns)
  @if(screen.showsAnswer(turn))
    <p class="said" dir="auto">${turn.answer()}</p>
  @endif
  $unsafe{new parlour.story.view.PassageHtml(ServedMedia.of(screen.story()), parlour.text.Language.ENGLISH).of(turn)}
  @if(turn.prompt() instanceof Prompt.Ended ended)
    <p class="told ending" data-kind="${ended.ending().kind()}">${ended.ending().announcement()}</p>
  @elseif(turn.prompt() instanceof Prompt.Failed failed)
    <p class="told refusal">The story cannot go on, because of a mistake in it.</p>
    <p class="mistake">${failed.problem().toString()}</p>
  @endif
@endfor
@if(screen.remark().isPresent())
  !{var remark = screen.remark().get();}
  <p class="said typed">${remark.typed()}</p>
  <p class="${remark.isRefusal() ? "refusal" : "remark"}">${remark.message()}</p>
  @if(!remark.isFarewell() && !screen.current().prompt().isOver() && screen.current().question().isPresent())
    <p dir="auto">@template.stories.prose(prose = screen.current().question().get())</p>
  @endif
@endif
