// Runs every test in one process, so that the browser starts once.

import "./play.test.js";
import "./pointer.test.js";
import "./keyboard.test.js";
import "./address.test.js";
import "./setup.test.js";
import "./layout.test.js";
