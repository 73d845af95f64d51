import fc from 'fast-check';

// Seeded, so that a run never fails by chance. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
