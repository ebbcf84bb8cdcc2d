package dev.opdef.cli;

import java.util.Optional;

/**
 * What {@code opdef import} is asked, whatever it imports.
 *
 * @param dialects sees the installed dialects and those of {@code --dialect-path}
 */
record ImportRequest(Optional<String> javaPackage, boolean onlyMissing, ClassLoader dialects) {}
