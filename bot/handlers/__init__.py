"""An aiogram router for each feature, and the filters and middlewares that they share."""
