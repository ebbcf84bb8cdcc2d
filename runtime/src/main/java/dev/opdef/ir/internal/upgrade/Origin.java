package dev.opdef.ir.internal.upgrade;

import dev.opdef.ir.location.Location;

/**
 * How and where an op is written.
 *
 * @param retiredName the name that it is written under, or "" if that is read today
 * @param place its place in the text, which its own location need not tell
 */
public record Origin(String retiredName, Location place) {}
