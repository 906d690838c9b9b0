"""Why an answer is wrong: a known mistake, a plain relation to the expected result, or one small edit."""
