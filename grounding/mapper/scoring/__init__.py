"""Whether a mapper carried out its documents."""
