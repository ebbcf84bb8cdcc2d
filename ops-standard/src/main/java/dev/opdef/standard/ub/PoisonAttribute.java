package dev.opdef.standard.ub;

import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Example;

/** Marks a whole value as poison. */
@AttrDef(name = "poison")
@Example("#ub.poison")
public interface PoisonAttribute extends Poison {}
