export * from "./rough";
