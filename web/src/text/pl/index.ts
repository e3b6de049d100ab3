export { messages } from "../en";
