export { type ApiOptions, buildApi, buildHealthApi } from "./app.ts";
