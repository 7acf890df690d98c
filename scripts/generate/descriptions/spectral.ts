// Fourier transforms. The forms for 2 and n dimensions are derived from those for one.

export const SPECTRAL = {
  'fft.fft': 'The discrete Fourier transform.',
  'fft.fftfreq': "The frequencies of `fft`'s results, for `n` samples `d` apart.",
  'fft.fftshift': 'Moves the zero frequency to the middle.',
  'fft.hfft': 'The real Fourier transform of a Hermitian signal, given its first half.',
  'fft.ifft': 'The inverse discrete Fourier transform.',
  'fft.ifftshift': 'Moves the zero frequency from the middle back to the start.',
  'fft.ihfft': 'The first half of the Hermitian signal that has this real spectrum.',
  'fft.irfft': 'The real signal that has this half spectrum; give its length if that is odd.',
  'fft.rfft': 'The Fourier transform of a real signal, without the negative frequencies.',
  'fft.rfftfreq': "The frequencies of `rfft`'s results, for `n` samples `d` apart.",
  istft: 'The signal that has this short-time Fourier transform.',
  stft: 'The Fourier transforms of sliding windows; real input needs `return_complex`.',
};
