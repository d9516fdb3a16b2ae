// saxen ships no types. This is the part of it that is used.
declare module "saxen" {
  export class Parser {
    on(event: "openTag" | "closeTag", listener: (name: string) => void): this;
    on(event: "text", listener: (text: string, decodeEntities: (text: string) => string) => void): this;
    on(event: "error", listener: (error: Error) => void): this;
    write(xml: string): this;
    end(): void;
  }
}
