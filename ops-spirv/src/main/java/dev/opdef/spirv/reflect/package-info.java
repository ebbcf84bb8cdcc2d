/**
 * What a program must know of a module to build a Vulkan pipeline for it.
 *
 * <pre>{@code
 * for (Descriptor each : Reflection.of(module).descriptors()) {
 *   layout.add(each.set(), each.binding(), each.kind().vulkanNumber(), each.count().orElse(1024));
 * }
 * }</pre>
 *
 * <p>A name is the binary's debug name, which may repeat, and is empty if there is none. Sizes and
 * offsets are in bytes, and those that specialization constants give follow their default values.
 */
@NullMarked
package dev.opdef.spirv.reflect;

import org.jspecify.annotations.NullMarked;
