import './theme.css';
import { mount } from 'svelte';
import App from './app.svelte';

mount(App, { target: document.body, props: { serverUrl: location.origin } });
