@param parlour.room.Ballot ballot
@if(ballot.deadline() != 0)
    <span class="room-timer" role="timer" data-deadline="${ballot.deadline()}"></span>
@endif
