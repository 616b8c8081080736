// Stands in for a device's voices, and notes what is said and played. Each sentence lasts until the test ends it.
window.voices = [];
window.spoken = [];
window.played = [];
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
Object.defineProperty(window, "speechSynthesis", {
  value: {
    getVoices: () => voices,
    speak(utterance) {
      spoken.push(`${utterance.voice.name}: ${utterance.text}`);
      window.endSentence = () => utterance.onend?.();
    },
    cancel() {},
  },
});
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  window[this.loop ? "loop" : "once"] = this;
  return play.call(this).then(() => played.push(this.loop ? "loop" : "once"));
};
