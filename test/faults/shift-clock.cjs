// Preloaded into the bot, so that a week can pass while it is down.
const now = Date.now;
Date.now = () => now() + Number(process.env.TEST_CLOCK_SHIFT);
