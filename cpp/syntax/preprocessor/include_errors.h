// include_errors.h: what to say of an `#include` that finds no file, or finds the same one again and again.
#pragma once

#include "syntax/slips/written_text.h"

namespace playground::syntax {

// `span` is that of the name with its brackets or quotes.
[[noreturn]] void rejectHeader(const ProjectText& project, Name name, Span span, bool isQuoted);
[[noreturn]] void rejectAmbiguousHeader(const ProjectText& project, Name name, Span span,
                                        std::span<const FileId> found);
[[noreturn]] void rejectEndlessInclusion(const WrittenText& written, Span span, std::span<const FileId> ring);

// For a header whose text has entered one unit twice.
Hint missingGuardHint(const WrittenText& written, FileId header);

}  // namespace playground::syntax
