@import parlour.story.play.Answer
@import parlour.story.play.Prompt
@param parlour.web.stories.Screen screen
@if(screen.isFarewell())
  <ul class="options">
    <li><a class="option" href="/stories">Choose another story</a></li>
    <li>
      @if(screen.current().prompt().isOver())
        <button class="option" name="answer" value=":restart">Play again after all</button>
      @else
        <a class="option" href="${screen.address()}">Carry on after all</a>
      @endif
    </li>
  </ul>
@elseif(screen.current().prompt() instanceof Prompt.Choose choose)
  <ol class="options">
    @for(var option : choose.options())
      <li>
        <button class="option" name="answer" value="${option.number()}">
          <span class="number">${option.number()}</span>
          <span dir="auto">
            @template.stories.prose(prose = option.prose())
            @if(!option.keys().isEmpty())<span class="key">(${option.keys().get(0)})</span>@endif
          </span>
        </button>
      </li>
    @endfor
  </ol>
@elseif(screen.current().prompt().isOver())
  <p>${Answer.PLAY_AGAIN.toString()} <span class="key">(y/n)</span></p>
  @if(screen.book())
    <ul class="options">
      <li><button class="option" name="answer" value="y">Yes, play again</button></li>
      <li><button class="option" name="answer" value="n">No, thank you</button></li>
    </ul>
  @endif
@endif
