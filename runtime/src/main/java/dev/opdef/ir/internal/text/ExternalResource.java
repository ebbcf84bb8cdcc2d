package dev.opdef.ir.internal.text;

import dev.opdef.ir.attribute.Attribute;

/**
 * An entry under {@code external_resources}, which belongs to some other tool and is passed on.
 *
 * @param group the name of the tool's section
 * @param key the name of the entry
 * @param value a string attribute or a boolean
 */
public record ExternalResource(String group, String key, Attribute value) {}
