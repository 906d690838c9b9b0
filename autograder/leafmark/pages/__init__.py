"""What people read: feedback, the class report, formgrader's notebook and the summary of a batch."""
