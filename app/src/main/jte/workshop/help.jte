<%-- The ink that a first story needs. --%>
<table class="crib">
  <thead><tr><th scope="col">Write</th><th scope="col">To</th></tr></thead>
  <tbody>
    <tr><td><code>=== cave ===</code></td><td>start a scene, which ink calls a knot</td></tr>
    <tr><td><code>-&gt; cave</code></td><td>go to that scene</td></tr>
    <tr><td><code>* [Run] -&gt; cave</code></td><td>offer a choice once</td></tr>
    <tr><td><code>+ [Wait] -&gt; cave</code></td><td>offer a choice every time</td></tr>
    <tr><td><code>- Later…</code></td><td>bring the choices above back together</td></tr>
    <tr><td><code>-&gt; END</code></td><td>end the story</td></tr>
    <tr><td><code># ending: win Hooray</code></td><td>name an ending, with <code>win</code> or <code>lose</code></td></tr>
    <tr><td><code>VAR coins = 0</code></td><td>make a variable</td></tr>
    <tr><td><code>~ coins = coins + 1</code></td><td>change it</td></tr>
    <tr><td><code>You have {coins}.</code></td><td>show it</td></tr>
    <tr><td><code>* {coins &gt; 2} [Buy]</code></td><td>offer a choice only if a test is true</td></tr>
    <tr><td><code>{~Heads|Tails}</code></td><td>pick some words by luck</td></tr>
    <tr><td><code>INCLUDE cave.ink</code></td><td>use the scenes in another file</td></tr>
    <tr><td><code>// A note</code></td><td>write something that players never see</td></tr>
  </tbody>
</table>
<p class="hint">In the editor, Ctrl+Z undoes and Ctrl+F finds. By keyboard, Enter goes into it, and Escape comes out.</p>
