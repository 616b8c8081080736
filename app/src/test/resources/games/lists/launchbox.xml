<?xml version="1.0" standalone="yes"?>
<LaunchBox>
  <AlternateName><Name>Portal Two</Name><Region>World</Region></AlternateName>
  <Game><Title>Portal 2</Title><SortTitle>P2</SortTitle><Genre>Puzzle</Genre><PlayMode>Co-op</PlayMode></Game>
  <Game><Title>Pokémon Snap</Title><Genre>Photography</Genre><ThemeVideoPath>snap.mp4</ThemeVideoPath></Game>
  <Game><Title>Stardew Valley</Title><Genre>Farming Sim</Genre><PlayMode>Co-op; RPG</PlayMode></Game>
  <Game><Title>1942</Title><Genre>Shoot 'Em Up</Genre><Platform>Arcade</Platform></Game>
  <Game><Title>Papers, Please</Title><Genre>Puzzle; Point &amp; Click</Genre></Game>
  <Game><Title>Untitled</Title><Genre /></Game>
</LaunchBox>
