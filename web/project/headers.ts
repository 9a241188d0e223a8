// The runtime's headers, exactly as the engine and a real compiler read them.
import javaLang from "../../cpp/runtime/java_lang.h?raw";
import ptr from "../../cpp/runtime/ptr.h?raw";

export const HEADERS = { "ptr.h": ptr, "java_lang.h": javaLang };
