"""The embedded provider's decisions for prose: sentences to clauses, clauses to topics, and topics to tasks."""
