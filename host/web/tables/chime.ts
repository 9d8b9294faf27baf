let audio: AudioContext | undefined;

/** A short, soft tone, to say that it is this person's move. */
export function chime(): void {
  audio ??= new AudioContext();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio, { gain: 0.15 })];
  const end = audio.currentTime + 0.3;
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
}
