package dev.opdef.ir.rule;

import java.util.List;

/** An op, or some attributes of one, that the parser refuses with advice on what to write. */
public record ReplacesRule(String op, List<String> attributes, String with) {}
