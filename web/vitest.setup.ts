import { use } from "./src/text";
import { messages } from "./src/text/en";

use("en", messages);
