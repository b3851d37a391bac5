"""Stage six: HTML into checked PDFs. Nothing else imports WeasyPrint."""
