# The interview: questions, ticks and refusals.
