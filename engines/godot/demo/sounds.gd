extends RefCounted
## The sounds of wood and bone, made from damped sine waves and a little noise.

const RATE := 22050
const TAP_SECONDS := 0.09
## The modes of a small wooden disc: each one's pitch, as a multiple of the lowest, and its loudness.
const MODES: Array[Vector2] = [Vector2(1, 0.5), Vector2(2.3, 0.25), Vector2(4.1, 0.12)]


## A man set down.
static func click() -> AudioStreamWAV:
	return _taps([Vector3(0, 620, 0.7)])


## A man slammed onto another.
static func knock() -> AudioStreamWAV:
	return _taps([Vector3(0, 300, 1), Vector3(0.06, 880, 0.5)])


## Two dice that bounce and settle.
static func rattle() -> AudioStreamWAV:
	var taps: Array[Vector3] = []
	for bounce in 8:
		taps.append(Vector3(0.55 * (1 - pow(0.75, bounce)), 1500 + bounce * 370 % 700, 0.6 * pow(0.85, bounce)))
	return _taps(taps)


## Each tap is its start in seconds, its pitch in hertz and its loudness. The last must start last.
static func _taps(taps: Array[Vector3]) -> AudioStreamWAV:
	var samples := PackedFloat32Array()
	samples.resize(int((taps[-1].x + TAP_SECONDS) * RATE) + 1)
	var noise := RandomNumberGenerator.new()
	noise.seed = 1
	for tap in taps:
		for index in int(TAP_SECONDS * RATE):
			var time := float(index) / RATE
			var level := noise.randf_range(-0.3, 0.3) * exp(-600 * time)
			for mode in MODES:
				level += mode.y * sin(TAU * tap.y * mode.x * time) * exp(-70 * mode.x * time)
			samples[int(tap.x * RATE) + index] += tap.z * level
	var bytes := PackedByteArray()
	bytes.resize(2 * samples.size())
	for index in samples.size():
		bytes.encode_s16(2 * index, int(32767 * clampf(samples[index], -1, 1)))
	var sound := AudioStreamWAV.new()
	sound.format = AudioStreamWAV.FORMAT_16_BITS
	sound.mix_rate = RATE
	sound.data = bytes
	return sound
