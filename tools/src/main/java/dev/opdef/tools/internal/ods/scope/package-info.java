/** What the records declare, and the Java class that stands for each such thing. */
@NullMarked
package dev.opdef.tools.internal.ods.scope;

import org.jspecify.annotations.NullMarked;
