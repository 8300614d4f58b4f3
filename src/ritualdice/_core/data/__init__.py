"""Values as JSON's types."""
