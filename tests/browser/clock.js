// The page's stopwatch, which a test can put forward or stop. Timers and dates run as ever.
{
  const real = performance.now.bind(performance);
  let skipped = 0;
  let stoppedAt = null;
  performance.now = () => (stoppedAt ?? real()) + skipped;
  window.clock = {
    stop() {
      stoppedAt ??= real();
    },
    skip(ms) {
      skipped += ms;
      // The page looks at its controls again after a scroll.
      document.dispatchEvent(new Event("scroll"));
    },
  };
}
