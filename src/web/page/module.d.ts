// What Emscripten writes. assemble.mjs says where it is.
declare module "flowstate-module" {
  export default function createModule(options: object): Promise<unknown>;
}
